package dev.kindsmith.internal.splice;

import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.SyntaxNode;
import dev.kindsmith.common.yaml.SyntaxReader;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes some documents of one file. */
public final class FileSplice {
  private final SplicedText out;
  private int copied;

  public FileSplice(byte[] bytes) {
    this.out = new SplicedText(bytes);
  }

  /**
   * Changes a document, which must come after those that were changed before.
   *
   * @param change gives the new value for the old. Where nothing changes it must give the old part
   *     itself, and where a list's items do, an {@link EditedList}
   * @throws YamlException if the document cannot be edited, which is then left as it is
   */
  public void change(Document.Extent extent, UnaryOperator<@Nullable Object> change) {
    int start = out.offset(extent.firstLine(), extent.firstColumn());
    SyntaxNode root =
        SyntaxReader.read(
            out.text, start, out.offset(extent.lastLine(), extent.lastColumn()), extent);
    copied = Splicer.write(out, copied, root, change.apply(root.value()));
  }

  /** The new file. Nothing may be changed after this. */
  public byte[] finish() {
    out.copy(copied, out.text.length());
    return out.toBytes();
  }
}
