package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.Sources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class AwkwardNamesTest {
  private static final List<String> TYPE_NAMES =
      words(
          "String Object List Map Optional Override Builder Builder_ Struct StructBuilder Contents Change"
              + " Consumer Class Void Long Nullable NullMarked JsonCreator Mode Deprecated SuppressWarnings"
              + " K8sModel ObjectMeta ArgsOf TABLE T java lower A$B Caf\u00e9 Packed Quantity");
  private static final List<String> FIELD_NAMES =
      words(
          "java com dev o get set add put edit remove erase build create link table TABLE TABLE_ present"
              + " contents value key map list optional required change convert blank decode fromMap tags Tags"
              + " addTags addTags_ removeTags editTags putTags yield var record $ a$L \u00e9t\u00e9 kind metadata"
              + " String Builder size values toArgs");
  private static final List<String> WIRE_NAMES =
      List.of(
          "",
          " ",
          "a b",
          "%20",
          "a=b",
          ">",
          "\"",
          "\\u000a",
          "*/",
          "$L",
          "\n",
          "\ud83c\udf70",
          "{@x}",
          "`");

  @Property(seed = "1", tries = 40, shrinking = ShrinkingMode.OFF)
  void declarationsCompileAndRoundTripOrGetATaggedError(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    List<String> types = some(TYPE_NAMES, 4, random);
    Sources sources = Sources.none();
    Map<String, Map<String, Object>> samples = new LinkedHashMap<>();
    for (String type : types) {
      Map<String, Object> sample = new LinkedHashMap<>();
      boolean resource = random.nextInt(5) == 0 && type.matches("[A-Za-z]+");
      if (resource) {
        sample.putAll(Map.of("apiVersion", "v1", "kind", type));
      }
      StringBuilder body = new StringBuilder();
      Iterator<String> wires = some(WIRE_NAMES, 6, random).iterator();
      for (String field : some(FIELD_NAMES, 6, random)) {
        String wire = random.nextBoolean() ? field : wires.next();
        Map.Entry<String, Object> typed =
            fieldType(types.get(random.nextInt(types.size())), random);
        body.append(
            String.format(
                "@dev.kindsmith.annotation.Wire(%s) %s %s();%n",
                K8sJson.writeString(wire), typed.getKey(), field));
        sample.put(wire, typed.getValue());
      }
      samples.put(type, sample);
      sources =
          sources.andFile(
              "p/" + type + "Def.java",
              "package p; import java.util.*; @dev.kindsmith.annotation.K8sPatch "
                  + (resource
                      ? "@dev.kindsmith.annotation.K8sResource(group=\"\", version=\"v1\") "
                      : "")
                  + ("interface " + type + "Def {" + body + "}"));
    }

    Compiled result = Javac.INSTANCE.compile(sources);

    assertThat(result.errors()).isEqualTo(result.taggedErrors());
    if (result.errors().isEmpty()) {
      ClassLoader loader = result.assertClean().loader();
      for (String type : types) {
        for (String suffix : List.of("", "Args", "Patch")) {
          Object read =
              K8sJson.read(
                  K8sJson.write(samples.get(type)), loader.loadClass("p." + type + suffix));
          assertThat(JsonValue.of(read)).isEqualTo(JsonValue.of(samples.get(type)));
        }
      }
    } else {
      assertThat(result.errors())
          .allMatch(error -> error.text().matches("\\[Kindsmith(ReservedName|TypeName)].*"));
    }
  }

  private static Map.Entry<String, Object> fieldType(String declared, Random random) {
    return switch (random.nextInt(5)) {
      case 0 -> Map.entry("long", 7);
      case 1 -> Map.entry("java.util.List<java.lang.String>", List.of("a"));
      case 2 ->
          Map.entry("java.util.Map<java.lang.String, dev.kindsmith.Quantity>", Map.of("k", "1"));
      case 3 -> Map.entry("java.util.Optional<java.lang.Boolean>", true);
      default -> Map.entry("java.util.List<" + declared + "Def>", List.of());
    };
  }

  private static List<String> some(List<String> all, int count, Random random) {
    List<String> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, count);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
