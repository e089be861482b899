package dev.kindsmith.common.classfile;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The resources that an import or a baseline check read, as they were at compile time. Build tools
 * copy an edited resource without compiling again, so the runtime compares them with this list.
 *
 * <p>Each line of its text is a checksum, a space and the resource's name. A file has two lines if
 * the build tool changed it as it copied it. A folder's line has {@link #FOLDER} for a checksum.
 *
 * @param checksums by the name of the file or folder
 */
public record InputList(Map<String, Set<String>> checksums) {
  /** Stands for the checksum of a folder, every schema file of which was read. */
  public static final String FOLDER = "folder";

  private static final Pattern SCHEMA_FILE =
      Pattern.compile("(?i)(?!\\.|.*/\\.).*\\.(?:ya?ml|json)");

  /** Where the list with this name lies among the classes. */
  public static String path(String name) {
    return "META-INF/kindsmith/inputs/" + name + ".txt";
  }

  /**
   * Whether a file, named from an imported folder with slashes, is read: it is not hidden, and is
   * YAML or JSON.
   */
  public static boolean isSchemaFile(String relativeName) {
    return SCHEMA_FILE.matcher(relativeName).matches();
  }

  /** A checksum that tells an edit, and costs a starting program no security provider. */
  public static String checksum(byte[] content) {
    CRC32 crc = new CRC32();
    crc.update(content);
    return Long.toHexString((long) content.length << Integer.SIZE | crc.getValue());
  }

  /** The list in a text. */
  public static InputList parse(String text) {
    InputList list = new InputList(new TreeMap<>());
    text.lines().map(line -> line.split(" ", 2)).forEach(words -> list.add(words[1], words[0]));
    return list;
  }

  /** Notes one checksum that the resource may have. */
  public void add(String name, String checksum) {
    checksums.computeIfAbsent(name, unused -> new TreeSet<>()).add(checksum);
  }

  /** The text, which is empty if no resource was read. */
  public String text() {
    StringBuilder text = new StringBuilder();
    checksums.forEach((name, each) -> each.forEach(sum -> text.append(sum + " " + name + "\n")));
    return text.toString();
  }
}
