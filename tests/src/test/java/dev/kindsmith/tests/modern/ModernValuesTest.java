package dev.kindsmith.tests.modern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.PatchOf;
import dev.kindsmith.Patches;
import dev.kindsmith.Quantity;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.admit.Checker;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.tests.modern.FormsDef.Tier;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** What the classes for records, unions, sets and the other modern forms do. */
class ModernValuesTest {
  private static final String HEAD = "{'apiVersion':'modern.example.com/v1','kind':'Forms',";
  private static final UUID ID = UUID.fromString("abcdef00-0000-4000-8000-000000000001");
  private static final LocalDate DAY = LocalDate.of(2024, 2, 29);
  private static final URI HOME = URI.create("https://example.com/a");

  private static final String ODDLY_SPELT =
      json(
          HEAD
              + "'day':'2024-02-29','at':'2024-02-29t10:00:00.500-03:30',"
              + "'id':'ABCDEF00000040008000000000000001','home':'HTTPS://Example.com/%7e','tiers':['very-basic','new','gold'],"
              + "'limits':{'new':1,'gold':2},'holidays':{'a':['2024-02-29']},'choices':[{'oci':{'ref':'r'}}]}");

  private static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  private static AppArgs app() {
    return AppArgs.builder()
        .editMetadata(m -> m.name("a"))
        .editSpec(s -> s.image("i").editSource(c -> c.editGit(g -> g.url("u"))))
        .build();
  }

  @Test
  void textIsReadAsItsTypeAndWrittenBackAsItWasSpelt() throws IOException {
    for (Forms forms :
        List.of(
            K8sJson.read(ODDLY_SPELT, Forms.class),
            K8sJson.read(ODDLY_SPELT.getBytes(StandardCharsets.UTF_8), Forms.class),
            new ObjectMapper().readValue(ODDLY_SPELT, Forms.class),
            JsonMapper.builder().build().readValue(ODDLY_SPELT, Forms.class))) {
      assertThat(forms.day()).isEqualTo(DAY);
      assertThat(forms.at().orElseThrow().toString()).isEqualTo("2024-02-29T10:00:00.500-03:30");
      assertThat(forms.id()).isEqualTo(ID);
      assertThat(forms.home()).hasHost("Example.com");
      assertThat(forms.tiers()).map(OpenEnum::text).containsExactly("very-basic", "new", "gold");
      assertThat(forms.limits()).isEqualTo(Map.of(Tier.GOLD, 2));
      assertThat(forms.holidays()).isEqualTo(Map.of("a", Set.of(DAY)));
      assertThat(K8sJson.writeString(forms.toArgs().toBuilder().build())).isEqualTo(ODDLY_SPELT);
      assertThat(new ObjectMapper().writeValueAsString(forms)).isEqualTo(ODDLY_SPELT);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'day':'2023-02-29'                 | day
      'day':'+12024-02-29'               | day
      'at':'2024-02-29T10:00:00+19:00'   | at
      'id':'1-2-3-4-5'                   | id
      'link':'/a b'                      | link
      'holidays':{'a':['tomorrow']}      | holidays.a[0]
      """)
  void textThatItsTypeCannotReadIsRefusedWithItsPath(String field, String path) {
    String json = json(HEAD + field + "}");

    assertThatThrownBy(() -> K8sJson.read(json.getBytes(StandardCharsets.UTF_8), Forms.class))
        .hasMessageContainingAll("Forms at " + path, "expected");
    assertThatThrownBy(() -> new ObjectMapper().readValue(json, Forms.class))
        .hasMessageContainingAll("Forms at " + path, "expected");
  }

  @Test
  void javaParsesEveryUriThatTheCrdAdmits() throws java.net.URISyntaxException {
    List<String> pieces =
        List.of(
            "http:",
            "a",
            "/",
            "//",
            ":",
            "@",
            "?",
            "#",
            "[",
            "]",
            "[::1]",
            "[1:2::3]",
            "[1::2::3]",
            "%",
            "%2f",
            " ",
            "é",
            "\u00a0",
            "\u2003",
            "|",
            "80",
            ".");
    Random random = new Random(1);
    int admitted = 0;
    for (int i = 0; i < 20_000; i++) {
      String text =
          (i % 2 == 0 ? "http:" : "/")
              + random
                  .ints(random.nextInt(6), 0, pieces.size())
                  .mapToObj(pieces::get)
                  .collect(Collectors.joining());
      if (Checker.ofDefault(Shape.of(Forms.class).cursor().child("link"), text)
          .findings()
          .isEmpty()) {
        assertThat(new URI(text).toString()).isEqualTo(text);
        admitted++;
      }
    }
    assertThat(admitted).isGreaterThan(1_000);
  }

  @Test
  void aBuilderTakesTheTypesThatWereDeclared() {
    Instant instant = Instant.parse("2024-02-29T10:00:00.250Z");
    FormsArgs args =
        FormsArgs.builder()
            .day(DAY)
            .at(DAY.atStartOfDay().atOffset(ZoneOffset.ofHours(1)))
            .id(ID)
            .home(HOME)
            .tiers(Set.of(Tier.VERY_BASIC, Tier.GOLD))
            .ports(Set.of(443, 80, 8080))
            .addPorts(80)
            .removePorts(8080)
            .limits(Map.of(Tier.VERY_BASIC, 1))
            .putLimits(Tier.GOLD, 2)
            .removeLimits(Tier.VERY_BASIC)
            .editSlots(Tier.GOLD, slot -> slot.id(ID))
            .putKeyed(ID, slot -> slot.putShares(Tier.VERY_BASIC, 1))
            .since(instant)
            .ticks(List.of(instant))
            .key(new byte[] {1})
            .build();

    assertThat(K8sJson.writeString(args))
        .isEqualTo(
            json(HEAD
                    + "'day':'2024-02-29','at':'2024-02-29T00:00:00+01:00','id':'ID',"
                    + "'home':'https://example.com/a','tiers':['gold','very-basic'],'ports':[80,443],'limits':{'gold':2},'slots':{'gold':{'id':'ID'}},"
                    + "'keyed':[{'id':'ID','shares':{'very-basic':1}}],'since':'2024-02-29T10:00:00.250Z','ticks':['2024-02-29T10:00:00.250Z'],'key':'AQ=='}")
                .replace("ID", ID.toString()));
    assertThat(args.toPatch().ports().value()).containsExactly(80, 443);
    assertThat(args.toPatch().day().value()).isEqualTo(DAY);
    assertThat(FormsPatch.builder().removeLimits(Tier.GOLD).build().limits().value())
        .containsEntry(Tier.GOLD, null);
    assertThatThrownBy(() -> FormsArgs.builder().day(LocalDate.MAX)).hasMessageContaining("day");
  }

  @Test
  void anAbsentFieldGivesItsDefaultOrNullAndIsNeverWritten() {
    FormsArgs args = FormsArgs.builder().build();

    assertThat(args.policy()).isEqualTo("Always");
    assertThat(args.tier().is(Tier.GOLD)).isTrue();
    assertThat(args.cpu()).isEqualTo(Quantity.parse("0.5"));
    assertThat(args.timeout().toDuration()).isEqualTo(Duration.ofSeconds(90));
    assertThat(args.days()).containsExactly(DAY);
    assertThat(args.tuning().threads()).isEqualTo(4);
    assertThat(args.tuning().pinned()).isTrue();
    assertThat(args.day()).isNull();
    assertThat(args.some()).isNull();
    assertThat(args.tiers()).isEmpty();
    assertThat(args.asMap()).containsOnlyKeys("apiVersion", "kind");
    assertThat(app().spec().replicas()).isEqualTo(1);
  }

  @Test
  void anEditOfAnAbsentFieldStartsFromItsDefault() {
    assertThat(FormsArgs.builder().addDays(DAY.plusDays(1)).build().days())
        .containsExactly(DAY, DAY.plusDays(1));
    assertThat(FormsArgs.builder().removeDays(DAY).build().days()).isEmpty();
    assertThat(FormsPatch.builder().addDays(DAY.plusDays(1)).build().days().value()).hasSize(1);
  }

  @Test
  void yamlKeepsEachFormAsText() {
    Forms forms = K8sJson.read(ODDLY_SPELT, Forms.class);

    assertThat(
            Manifests.reader(KindRegistry.of(Forms.class)).lenient().parse(Manifests.toYaml(forms)))
        .containsExactly(forms);
  }

  @Test
  void aUnionHasOneMember() {
    AppSourceArgs source = app().spec().source();
    AppSourceArgs switched = source.toBuilder().s3(new AppSourceS3Args("b")).build();

    assertThat(K8sJson.writeString(source)).isEqualTo(json("{'git':{'url':'u'}}"));
    String place = source.match(git -> git.url(), s3 -> s3.bucket());
    assertThat(place).isEqualTo("u");
    assertThat(switched.git()).isEmpty();
    assertThat(K8sObjects.toOutput(switched).<String>match(AppSourceGit::url, AppSourceS3::bucket))
        .isEqualTo("b");
    assertThat(Patches.overlay(source, switched.toPatch())).isEqualTo(switched);
    assertThat(
            FormsChoice.fromMap(Map.of("tcp-socket", Map.of("port", 1)))
                .<Integer>match(
                    zero -> 0,
                    httpGet -> 0,
                    FormsChoiceTcp::port,
                    fallback -> 0,
                    exec -> 0,
                    inner -> 0))
        .isEqualTo(1);
  }

  @Test
  void aMemberThatTheClassLacksIsKeptUntilAnotherIsSet() {
    AppSource stored = K8sJson.read(json("{'oci':{'ref':'r'}}"), AppSource.class);

    assertThat(stored.git()).isEmpty();
    assertThat(K8sJson.writeString(stored.toArgs())).isEqualTo(json("{'oci':{'ref':'r'}}"));
    assertThatThrownBy(() -> stored.match(git -> 1, s3 -> 2))
        .hasMessage("AppSource must have exactly one of [git, s3], but has [oci].");
    assertThat(stored.toBuilder().editGit(git -> git.url("u")).build().asMap())
        .containsOnlyKeys("git");
  }

  @Test
  void argsAndPatchesGiveTheirKindAndMetadata() {
    ArgsOf<App> args = app();
    PatchOf<App> patch =
        app().toPatch().toBuilder().editMetadata(m -> m.removeLabels("gone")).build();
    App output = K8sObjects.toOutput(args);

    assertThat(output.toArgs()).isEqualTo(args);
    assertThat(ResourceType.of(args).kind()).isEqualTo("App");
    assertThat(ResourceType.of(patch).type()).isEqualTo(App.class);
    assertThat(K8sObjects.metadataOf(args).name()).contains("a");
    assertThat(K8sObjects.metadataOf(patch).name()).contains("a");
    assertThat(K8sObjects.metadataOf(patch).labels()).isEmpty();
  }

  record Holder(OpenEnum<Tier> tier) {}

  @Test
  void anEnumInAUsersOwnClassIsReadByItsJsonValue() throws IOException {
    assertThat(
            new ObjectMapper()
                .readValue(json("{'tier':'very-basic'}"), Holder.class)
                .tier()
                .known())
        .contains(Tier.VERY_BASIC);
  }
}
