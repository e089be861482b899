package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.importer.reading.SchemaFiles;
import dev.kindsmith.processor.importer.shape.ImportRequest;
import dev.kindsmith.processor.importer.shape.ImportRequest.Rename;
import dev.kindsmith.processor.importer.shape.ImportRequest.Reuse;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An import of files held in memory, into the package {@code p}. */
final class Trial {
  private final Map<String, String> files = new LinkedHashMap<>();
  private final List<String> names = new ArrayList<>();
  private final List<String> kinds = new ArrayList<>();
  private final List<Rename> groups = new ArrayList<>();
  private final List<Rename> types = new ArrayList<>();
  private final List<Rename> fields = new ArrayList<>();
  private final List<Reuse> reuse = new ArrayList<>();
  private List<TypeModel> offered = List.of();

  private String descriptions = "";

  /** Imports the texts as a.yaml, b.yaml and so on. */
  static Trial of(String... texts) {
    Trial trial = new Trial();
    for (String text : texts) {
      String name = (char) ('a' + trial.files.size()) + ".yaml";
      trial.files.put(name, text);
      trial.names.add(name);
    }
    return trial;
  }

  /** A CRD for the kind Toy, whose spec has these properties. They start on line 17. */
  static Trial spec(String properties) {
    return of(crd("toys.example.com", "Toy", properties));
  }

  /** A request for one file or folder, with no options. */
  static ImportRequest request(String file) {
    return new ImportRequest(
        "p",
        List.of(file),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        "");
  }

  static String crd(String group, String kind, String properties) {
    return """
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        spec:
          group: %s
          scope: Namespaced
          names:
            kind: %s
            plural: toys
          versions:
            - name: v1
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    spec:
                      properties:
        %s"""
        .formatted(group, kind, properties.indent(16));
  }

  /** An OpenAPI 3 document with these schemas, in which {@code REF} points among them. */
  static String openApi(String schemas) {
    return "openapi: 3.0.0\ncomponents:\n  schemas:\n"
        + schemas.replaceAll("REF\\(([^)]*)\\)", "\\$ref: '#/components/schemas/$1'").indent(4);
  }

  Trial kinds(String... selected) {
    kinds.addAll(List.of(selected));
    return this;
  }

  Trial renameGroup(String from, String to) {
    groups.add(new Rename(from, to));
    return this;
  }

  Trial renameType(String from, String to) {
    types.add(new Rename(from, to));
    return this;
  }

  Trial renameField(String from, String to) {
    fields.add(new Rename(from, to));
    return this;
  }

  /** Reuses the generated class {@code other.Existing}. */
  Trial reuse(String path) {
    TypeNames existing = TypeNames.of("other", "Existing");
    reuse.add(new Reuse(path, ValueType.struct(existing.id()), existing));
    return this;
  }

  Trial reuse(String path, ValueKind kind) {
    reuse.add(new Reuse(path, ValueType.of(kind), null));
    return this;
  }

  /** Offers every class of another import, which is made in the package {@code lib}. */
  Trial reuseFrom(Trial library) {
    offered = library.run("lib").models();
    return this;
  }

  Trial descriptions(String text) {
    descriptions = "descriptions.yaml";
    files.put(descriptions, text);
    return this;
  }

  Imported run() {
    return run("p");
  }

  private Imported run(String packageName) {
    return Importer.run(
        new ImportRequest(
            packageName,
            names,
            kinds,
            groups,
            types,
            fields,
            reuse,
            List.of(),
            offered,
            descriptions),
        new SchemaFiles(
            List.of(),
            name ->
                Optional.ofNullable(files.get(name))
                    .map(text -> text.getBytes(StandardCharsets.UTF_8))));
  }

  List<String> errors() {
    return run().problems().stream().map(Problem::text).toList();
  }

  /** The qualified names of the output classes, from an import that must have no error. */
  List<String> classes() {
    return models().stream().map(model -> model.names().id()).toList();
  }

  List<String> simpleNames() {
    return models().stream().map(model -> model.names().output()).toList();
  }

  TypeSchema schema(String simpleName) {
    return models().stream()
        .filter(model -> model.names().output().equals(simpleName))
        .findFirst()
        .orElseThrow()
        .schema();
  }

  /** The lines of a class's table, with no package in the names of imported classes. */
  List<String> table(String simpleName) {
    return TableFormat.write(schema(simpleName))
        .replaceAll("struct:p\\.([a-z_]\\w*\\.)*", "")
        .lines()
        .toList();
  }

  List<String> fields(String simpleName) {
    List<String> table = table(simpleName);
    return table.subList(1, table.size());
  }

  private List<TypeModel> models() {
    Imported imported = run();
    assertThat(imported.problems()).isEmpty();
    return imported.models();
  }
}
