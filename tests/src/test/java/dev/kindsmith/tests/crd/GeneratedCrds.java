package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.Manifests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The CRDs that this build generated. */
final class GeneratedCrds {
  private GeneratedCrds() {}

  static String path(String name) {
    return "META-INF/kindsmith/crds/" + name + ".yaml";
  }

  static String text(String name) throws IOException {
    try (InputStream in = GeneratedCrds.class.getResourceAsStream("/" + path(name))) {
      assertThat(in).as(path(name)).isNotNull();
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /** One object of any kind, from YAML. */
  static JsonNode tree(String yaml) {
    return new ObjectMapper().valueToTree(Manifests.reader().parse(yaml).get(0).asMap());
  }
}
