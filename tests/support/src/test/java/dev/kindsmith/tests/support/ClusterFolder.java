package dev.kindsmith.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files of a control plane. They tell any process how to reach it. */
record ClusterFolder(Path programs, Path path) {
  static final String URL = "url";
  static final String ETCD_URL = "etcd-url";
  static final String TOKEN = "token";

  Path kubeconfig() {
    return path.resolve("kubeconfig");
  }

  Path certificate() {
    return path.resolve("certs/apiserver.crt");
  }

  String read(String name) {
    try {
      return Files.readString(path.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(String name, String text) {
    Folders.write(path.resolve(name), text);
  }

  /** A program with an empty environment, which therefore finds no proxy and no other cluster. */
  ProcessBuilder command(String program, String... arguments) {
    List<String> command = new ArrayList<>(List.of(programs.resolve(program).toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(path.toFile());
    builder.environment().clear();
    builder.environment().put("HOME", path.toString());
    return builder.redirectErrorStream(true);
  }
}
