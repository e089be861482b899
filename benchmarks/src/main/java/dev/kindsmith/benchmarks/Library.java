package dev.kindsmith.benchmarks;

import java.util.List;

/** The contenders. Each codec is a class of its own, so that a cold start loads only one. */
public enum Library {
  KINDSMITH("Kindsmith", Library.OURS),
  KINDSMITH_SHARING("Kindsmith, sharing", Library.OURS),
  KINDSMITH_MAPPER("Kindsmith, Jackson 2", Library.OURS),
  KINDSMITH_MAPPER_3("Kindsmith, Jackson 3", Library.OURS + " tools.jackson"),
  FABRIC8("fabric8", "io.fabric8 tools.jackson com.fasterxml.jackson.core.jackson-annotations"),
  FABRIC8_CLIENT(
      "fabric8, client's serializer",
      "io.fabric8 tools.jackson com.fasterxml org.snakeyaml org.slf4j"),
  OFFICIAL(
      "official",
      "io.kubernetes com.google io.gsonfire com.squareup org.jetbrains org.apache commons- org.slf4j");

  private static final String OURS =
      "dev.kindsmith.kindsmith-runtime dev.kindsmith.kindsmith-kubernetes dev.kindsmith.kindsmith-common com.fasterxml.jackson.core";

  final String label;
  private final String jarPrefixes;

  Library(String label, String jarPrefixes) {
    this.label = label;
    this.jarPrefixes = jarPrefixes;
  }

  List<String> jarPrefixes() {
    return List.of(jarPrefixes.split(" "));
  }

  Codec codec() {
    return switch (this) {
      case KINDSMITH -> new KindsmithCodecs.Plain();
      case KINDSMITH_SHARING -> new KindsmithCodecs.Sharing();
      case KINDSMITH_MAPPER -> new KindsmithCodecs.Mapper();

      case KINDSMITH_MAPPER_3 -> new KindsmithCodecs.Mapper3();
      case FABRIC8 -> new PeerCodecs.Fabric8Mapper();
      case FABRIC8_CLIENT -> new PeerCodecs.Fabric8Client();
      case OFFICIAL -> new PeerCodecs.Official();
    };
  }
}
