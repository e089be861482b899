package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.processor.emit.TypeEmitter;
import dev.kindsmith.processor.importer.Imported;
import dev.kindsmith.processor.importer.Importer;
import dev.kindsmith.processor.importer.reading.SchemaFiles;
import dev.kindsmith.processor.importer.shape.ImportRequest;
import dev.kindsmith.processor.model.TypeModel;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An import never throws, and one without errors gives distinct classes that can be written. */
public final class SchemaFuzzer {
  private SchemaFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {

    Imported imported =
        Importer.run(
            new ImportRequest(
                "p",
                List.of("a.yaml"),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                ""),
            new SchemaFiles(List.of(), name -> Optional.of(input)));
    if (!imported.problems().isEmpty()) {
      return;
    }
    assertThat(imported.models())
        .map(model -> model.names().id().toLowerCase(Locale.ROOT))
        .doesNotHaveDuplicates();
    for (TypeModel model : imported.models()) {
      List<?> files =
          TypeEmitter.emit(
              model,
              id ->
                  imported.models().stream()
                      .filter(each -> each.names().id().equals(id))
                      .findFirst());
      assertThat(files.toString()).contains("class " + model.names().output());
    }
  }
}
