package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopiesTest {
  private static final Trial LIBRARY =
      Trial.of(
          Trial.openApi(
              """
              Engine:
                required: [name]
                properties:
                  name: {type: string}
                  fuel: {type: string, enum: [Petrol, Diesel]}
                  power: {type: integer, format: int32}
                  maker: {REF(Maker)}
                  spare: {REF(Engine)}
                  weight: {type: number}
              Maker:
                properties:
                  name: {type: string}
              SecretKey: &key
                properties: {name: {type: string}, key: {type: string}, optional: {type: boolean}}
              MapKey: *key
              """));
  private static final String ENGINE =
      "{required: [name], properties: {name: {type: string}, fuel: {type: string}, power: {type: integer, format: int32}, maker: {properties: {name: {type: string}}}}}";
  private static final String KEY =
      "{properties: {name: {type: string}, key: {type: string}, optional: {type: boolean}}}";

  private static Trial spec(String properties) {
    return Trial.spec(properties).reuseFrom(LIBRARY);
  }

  private static String classOf(Trial trial) {
    return trial.schema("ToySpec").fields().get(0).type().leaf().target();
  }

  @Test
  void anOlderCopyUsesTheClassAndRecordsHowItDiffers() {
    Trial trial = spec("engine: " + ENGINE);

    assertThat(trial.simpleNames()).containsExactly("Toy", "ToySpec");
    assertThat(trial.fields("ToySpec"))
        .containsExactly(
            "engine struct:lib.Engine copy=type%0afuel%20string lacks=spare lacks=weight");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fuel: {type: string} | fuel: {type: string}, colour: {type: string}
          fuel: {type: string} | fuel: {type: boolean}
          fuel: {type: string} | fuel: {type: string, maxLength: 9}
          fuel: {type: string} | fuel: {type: string, enum: [Petrol]}
          fuel: {type: string} | fuel: {type: string, default: Petrol}
          fuel: {type: string} | fuel: {type: string, nullable: true}
          fuel: {type: string} | fuel: {type: string, format: password}
          fuel: {type: string} | fuel: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}
          , format: int32      | ''
          required: [name]     | required: [name, fuel]
          required: [name]     | required: []
          maker: {             | maker: {required: [name],
          """)
  void aSchemaWithAFieldTypeOrConstraintOfItsOwnKeepsItsOwnClass(String from, String to) {
    assertThat(classOf(spec("engine: " + ENGINE.replace(from, to))))
        .isEqualTo("p.toys.v1.ToyEngine");
  }

  @Test
  void aShapeThatIsTooSmallToTellIsNotMatched() {
    assertThat(classOf(spec("maker: {properties: {name: {type: string}}}")))
        .isEqualTo("p.toys.v1.ToyMaker");
    assertThat(
            classOf(
                spec(
                    "tank: {required: [name], properties: {name: {type: string}, fuel: {type: string}}}")))
        .isEqualTo("p.toys.v1.Tank");
  }

  @Test
  void onlyWordsDecideBetweenClassesThatFitAlike() {
    assertThat(classOf(spec("tokenSecret: " + KEY))).isEqualTo("lib.SecretKey");
    assertThat(classOf(spec("token: {description: An entry of a map., " + KEY.substring(1))))
        .isEqualTo("lib.MapKey");
    assertThat(classOf(spec("token: " + KEY))).isEqualTo("p.toys.v1.Token");
  }

  @Test
  void anOptionOnAPathInsideACopyWins() {
    assertThat(spec("engine: " + ENGINE).renameType("Toy.spec.engine.maker", "Brand").simpleNames())
        .contains("Brand", "ToyEngine");
  }

  @Test
  void aDefinitionThatIsACopyIsNotGenerated() {
    Trial trial =
        Trial.of(Trial.openApi("Car: {properties: {front: {REF(Engine)}}}\nEngine: " + ENGINE))
            .reuseFrom(LIBRARY);

    assertThat(trial.simpleNames()).containsExactly("Car");
  }
}
