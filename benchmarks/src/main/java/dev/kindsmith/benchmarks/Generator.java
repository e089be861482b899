package dev.kindsmith.benchmarks;

import dev.kindsmith.tests.support.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The annotation processors that are timed, and the same seven-field type as each declares it. */
enum Generator {
  KINDSMITH(
      "Kindsmith",
      "dev.kindsmith.kindsmith-processor",
      "dev.kindsmith.kindsmith-annotations dev.kindsmith.kindsmith-common"
          + " dev.kindsmith.kindsmith-runtime com.fasterxml.jackson.core org.jspecify"),
  AUTO_VALUE("AutoValue", "com.google.auto.value", "com.google.auto.value.auto-value-annotations"),
  IMMUTABLES("Immutables", "org.immutables", "org.immutables"),
  SUNDRIO("sundrio", "io.sundr com.github.javaparser org.apache.velocity", "io.sundr");

  final String label;
  private final String processorJars;
  private final String classPathJars;

  Generator(String label, String processorJars, String classPathJars) {
    this.label = label;
    this.processorJars = processorJars;
    this.classPathJars = classPathJars;
  }

  List<Path> processorPath() throws IOException {
    return Processes.jars(List.of(processorJars.split(" ")));
  }

  List<Path> classPath() throws IOException {
    return Processes.jars(List.of(classPathJars.split(" ")));
  }

  /** Writes that many declarations under a source root. */
  List<Path> declare(int count, Path root) {
    return IntStream.range(0, count)
        .mapToObj(
            index ->
                Folders.write(root.resolve("sample/" + typeName(index) + ".java"), source(index)))
        .toList();
  }

  /** The name of the type at an index. */
  private String typeName(int index) {
    return "Type" + index + (this == KINDSMITH ? "Def" : "");
  }

  /** Each type nests the one before it, in chains of five. */
  private String source(int index) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("name", "String");
    fields.put("replicas", "int");
    fields.put("generation", optional("Long"));
    fields.put("paused", optional("Boolean"));
    fields.put("args", "List<String>");
    fields.put("labels", "Map<String, String>");
    fields.put("nested", optional(index % 5 == 0 ? "String" : typeName(index - 1)));
    String name = typeName(index);
    String body =
        switch (this) {
          case KINDSMITH ->
              "@dev.kindsmith.annotation.K8sOutput @dev.kindsmith.annotation.K8sPatch interface "
                  + name
                  + " {"
                  + each(fields, "%1$s %2$s();");
          case AUTO_VALUE ->
              "@com.google.auto.value.AutoValue public abstract class "
                  + name
                  + " {"
                  + each(fields, "public abstract %1$s %2$s();")
                  + "public abstract Builder toBuilder();"
                  + ("public static Builder builder() { return new AutoValue_"
                      + name
                      + ".Builder(); }")
                  + "@com.google.auto.value.AutoValue.Builder public abstract static class Builder {"
                  + each(fields, "public abstract Builder %2$s(%1$s value);")
                  + ("public abstract " + name + " build(); }");
          case IMMUTABLES ->
              "@org.immutables.value.Value.Immutable public interface "
                  + name
                  + " {"
                  + each(fields, "%1$s %2$s();");
          case SUNDRIO ->
              "@io.sundr.builder.annotations.Buildable public class "
                  + name
                  + " {"
                  + each(
                      fields,
                      "private %1$s %2$s; public %1$s get%3$s() { return %2$s; }"
                          + " public void set%3$s(%1$s value) { %2$s = value; }");
        };
    return "package sample; import java.util.*;\n" + body + "}\n";
  }

  private String optional(String type) {
    return this == SUNDRIO ? type : "Optional<" + type + ">";
  }

  private static String each(Map<String, String> fields, String pattern) {
    StringJoiner lines = new StringJoiner("\n", "\n", "\n");
    fields.forEach(
        (name, type) ->
            lines.add(
                pattern.formatted(
                    type, name, Character.toUpperCase(name.charAt(0)) + name.substring(1))));
    return lines.toString();
  }
}
