package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project outside this build, laid out as Maven and Gradle expect. */
record UserProject(Path folder) {
  static final String WIDGET_JSON = "{\"name\":\"a\",\"size\":2}";

  void write(String path, String text) {
    Folders.write(folder.resolve(path), text);
  }

  UserProject add(Sources sources) {
    sources.byPath().forEach((path, text) -> write("src/main/java/" + path, text));
    return this;
  }

  /** One declaration, and a program {@code app.Main} that prints {@link #WIDGET_JSON}. */
  UserProject addWidget() {
    return add(
        Sources.of("app.WidgetDef", "@K8sOutput interface WidgetDef { String name(); int size(); }")
            .and("app.Main", main("K8sJson.writeString(new WidgetArgs(\"a\", 2))")));
  }

  static String main(String expression) {
    return "class Main { public static void main(String[] args) throws Exception {"
        + " System.out.print("
        + expression
        + "); } }";
  }

  void edit(String path, String from, String to) throws IOException {
    String text = Files.readString(folder.resolve(path));
    assertThat(text).contains(from);
    write(path, text.replace(from, to));
  }

  /** Writes the POM. It pins the plugins that this build has fetched, whatever Maven's defaults. */
  UserProject pom(String artifact, String content) throws IOException {
    String plugins =
        Pattern.compile(
                "<artifactId>maven-(?!compiler)\\w+-plugin</artifactId>\\s*<version>.*</version>")
            .matcher(Files.readString(SharedData.PROJECT.resolve("pom.xml")))
            .results()
            .map(plugin -> "<plugin>" + plugin.group() + "</plugin>")
            .collect(Collectors.joining());
    write(
        "pom.xml",
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId><artifactId>%s</artifactId><version>1</version>
          <properties><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>
          %s
          <profiles><profile>
            <id>pinned</id><activation><jdk>[17,)</jdk></activation>
            <build><pluginManagement><plugins>%s</plugins></pluginManagement></build>
          </profile></profiles>
        </project>"""
            .formatted(artifact, content, plugins));
    return this;
  }

  /** What {@code app.Main} prints, given the folders that hold the classes. */
  String run(Path jdk, String... classes) throws IOException, InterruptedException {
    String path =
        Command.path(Jars.runtime(), Stream.of(classes).map(folder::resolve).toArray(Path[]::new));
    return Command.ofJdk(jdk, "java", folder, "-cp", path, "app.Main").succeed();
  }

  /** A line for each file in the folders, with its path and a digest of its content. */
  List<String> fingerprint(String... outputs) throws IOException, NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    List<String> lines = new ArrayList<>();
    for (String output : outputs) {
      Folders.read(folder.resolve(output))
          .forEach(
              (path, bytes) ->
                  lines.add(path + " " + HexFormat.of().formatHex(digest.digest(bytes), 0, 8)));
    }
    return lines;
  }

  /** Replaces the other project's sources with this one's. */
  void copySourcesTo(UserProject other) throws IOException {
    Folders.delete(Files.createDirectories(other.folder.resolve("src")));
    Folders.read(folder.resolve("src"))
        .forEach(
            (path, bytes) -> other.write("src/" + path, new String(bytes, StandardCharsets.UTF_8)));
  }
}
