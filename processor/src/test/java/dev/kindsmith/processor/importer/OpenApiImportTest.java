package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.processor.model.Descriptions;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenApiImportTest {
  private static final String META = "io.k8s.apimachinery.pkg.apis.meta.v1.";

  private static final String SWAGGER =
      """
      swagger: '2.0'
      paths:
        /apis/pets.example.com/v1/mice/{name}:
          put: {x-kubernetes-group-version-kind: {group: pets.example.com, version: v1, kind: Mouse}}
        /apis/pets.example.com/v1/namespaces/{namespace}/cats/{name}/status:
          put: {x-kubernetes-group-version-kind: {group: pets.example.com, version: v1, kind: Cat}}
      definitions:
        com.example.animals.v1.Mouse:
          x-kubernetes-group-version-kind: [{group: pets.example.com, version: v1, kind: Mouse}]
          properties: &fields
            metadata: {$ref: '#/definitions/META.ObjectMeta'}
            status: {$ref: '#/definitions/com.example.animals.v1.Health'}
        com.example.animals.v1.Cat:
          x-kubernetes-group-version-kind: [{group: pets.example.com, version: v1, kind: Cat}]
          properties: *fields
        com.example.animals.v1.CatList:
          x-kubernetes-group-version-kind: [{group: pets.example.com, version: v1, kind: CatList}]
          properties:
            metadata: {$ref: '#/definitions/META.ListMeta'}
            items: {type: array, items: {$ref: '#/definitions/com.example.animals.v1.Cat'}}
        com.example.animals.v1.Census:
          x-kubernetes-group-version-kind: [{group: pets.example.com, version: v1, kind: Census}]
          properties:
            metadata: {$ref: '#/definitions/META.ListMeta'}
        com.example.animals.v1.Health:
          properties:
            seen: {$ref: '#/definitions/META.MicroTime'}
            conditions:
              type: array
              items: {$ref: '#/definitions/META.Condition_v2'}
              x-kubernetes-patch-strategy: merge,retainKeys
              x-kubernetes-patch-merge-key: type
      """
          .replace("META.", META);

  @Test
  void definitionsJoinTheirKindsPackageAndListsGetNoClass() {
    assertThat(Trial.of(SWAGGER).classes())
        .containsExactly(
            "p.pets.v1.Cat", "p.pets.v1.Census", "p.pets.v1.Health", "p.pets.v1.Mouse");
    assertThat(Trial.of(SWAGGER).schema("Census").isResource()).isFalse();
  }

  @Test
  void pathsGivePluralScopeAndWhoOwnsTheStatus() {
    assertThat(Trial.of(SWAGGER).table("Mouse"))
        .contains(
            "type group=pets.example.com version=v1 kind=Mouse plural=mice clusterScoped"
                + " serving={\"served\":true,\"subresources\":[]}",
            "status Health");
    assertThat(Trial.of(SWAGGER).table("Cat"))
        .contains(
            "type group=pets.example.com version=v1 kind=Cat plural=cats"
                + " serving={\"served\":false,\"subresources\":[\"status\"]}",
            "status Health readOnly");
  }

  @Test
  void machineryTypesAreTheRuntimesAndPatchStrategiesCarryOver() {
    assertThat(Trial.of(SWAGGER).fields("Health"))
        .containsExactly(
            "seen microTime",
            "conditions list merge mergeKey=type retainKeys > struct:dev.kindsmith.meta.v1.Condition");
  }

  @Test
  void aChosenKindBringsOnlyWhatItReaches() {
    assertThat(Trial.of(SWAGGER).kinds("v1/Cat").simpleNames()).containsExactly("Cat", "Health");
  }

  @Test
  void aReusedDefinitionIsNotGenerated() {
    Trial trial = Trial.of(SWAGGER).reuse("com.example.animals.v1.Health");

    assertThat(trial.simpleNames()).containsExactly("Cat", "Census", "Mouse");
    assertThat(trial.fields("Cat")).contains("status struct:other.Existing readOnly");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          {allOf: [{REF(Pet)}], default: {}} => Pet default={}
          {REF(Names)} => list > string maxSize=3
          {REF(Tree)} => list > json
          {REF(Pet/properties/name)} => string
          {anyOf: [{REF(Pet)}, {type: 'null'}]} => Pet nullable
          {type: [string, 'null'], const: a} => string nullable enum=a
          {type: integer, exclusiveMaximum: 5, readOnly: true} => long readOnly max=5 exclusiveMax
          {oneOf: [{type: integer}, {type: string}]} => intOrString
          {oneOf: [{REF(Pet)}, {type: string}]} => json
          {type: array} => list > json
          true => json
          """)
  void mapsEachSchemaToItsType(String schema, String expected) {
    Trial trial =
        Trial.of(
            Trial.openApi(
                """
                Pet: {properties: {name: {type: string}}}
                Names: {type: array, items: {type: string, maxLength: 3}}
                Tree: {type: array, items: {REF(Tree)}}
                Shop: {properties: {it: %s}}
                """
                    .formatted(schema)));

    assertThat(trial.fields("Shop")).containsExactly("it " + expected);
  }

  @Test
  void allOfInheritsFieldsAndOneOfOffersThoseOfEveryAlternative() {
    Trial trial =
        Trial.of(
            Trial.openApi(
                """
                Pet: {required: [name], properties: {name: {type: string}, friend: {REF(Pet)}}}
                Cat: {allOf: [{REF(Pet)}, {required: [lives], properties: {lives: {type: integer}, tag: {type: string}}}]}
                Dog: {allOf: [{REF(Pet)}, {properties: {tag: {type: integer}}}]}
                Any: {oneOf: [{REF(Cat)}, {REF(Dog)}]}
                """));

    assertThat(trial.fields("Cat"))
        .containsExactlyInAnyOrder(
            "name string required", "friend Pet", "lives long required", "tag string");
    assertThat(trial.fields("Any"))
        .containsExactlyInAnyOrder("name string", "friend Pet", "lives long", "tag json");
  }

  @Test
  void aSchemaThatExtendsItsOwnDefinitionEnds() {
    Trial trial =
        Trial.of(
            Trial.openApi(
                "Loop: {properties: {next: {allOf: [{REF(Loop)}, {properties: {depth: {type: integer}}}]}}}"));

    assertThat(trial.fields("LoopNext")).containsExactlyInAnyOrder("depth long", "next json");
  }

  @Test
  void aLongChainOfDefinitionsNeedsNoDeepStack() {
    String chain =
        IntStream.range(0, 5000)
            .mapToObj(i -> "T%d: {properties: {next: {REF(T%d)}}}\n".formatted(i, (i + 1) % 5000))
            .collect(Collectors.joining());

    assertThat(Trial.of(Trial.openApi(chain)).kinds("T0").classes()).hasSize(5000);
  }

  @Test
  void filesMayRepeatADefinitionAndReferToEachOther() {
    Trial trial =
        Trial.of(
            Trial.openApi(
                "Pet: {description: One., properties: {owner: {$ref: 'b.yaml#/components/schemas/Owner'}}}\nId: {type: string}"),
            Trial.openApi(
                "Owner: {properties: {id: {REF(Id)}}}\nId: {type: string, description: Two.}"));

    assertThat(trial.classes()).containsExactly("p.Owner", "p.Pet");
  }

  @Test
  void aSecondFileSuppliesDescriptionsAndNothingElse() {
    Trial trial =
        Trial.of(Trial.openApi("Pet: {properties: {name: {type: string}}}"))
            .descriptions(
                Trial.openApi(
                    "Pet: {description: A pet., properties: {name: {description: Its name.}, age: {type: integer}}}"));

    assertThat(trial.fields("Pet")).containsExactly("name string");
    assertThat(Descriptions.of(trial.schema("Pet"))).containsExactly("A pet.", "Its name.");
  }
}
