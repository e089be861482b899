package dev.kindsmith.tests.generated;

import static dev.kindsmith.generated.SingleQuoted.assertJson;
import static dev.kindsmith.generated.SingleQuoted.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.Patches;
import dev.kindsmith.generated.WidgetDef;
import dev.kindsmith.generated.WidgetSpecArgs;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerPatch;
import dev.kindsmith.kubernetes.core.v1.EnvVar;
import dev.kindsmith.kubernetes.core.v1.PodPatch;
import dev.kindsmith.kubernetes.core.v1.PodSpecArgs;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.meta.v1.ObjectMetaPatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class KeyedListsTest {
  private static final Container DNS =
      K8sJson.read(
          json(
              "{'name':'dns','env':[{'name':'A','value':'1','x':true},{'name':'B'},{'name':'A','value':'2'}],"
                  + "'ports':[{'containerPort':53,'protocol':'UDP'},{'containerPort':53}]}"),
          Container.class);

  @Test
  void putEditsInPlaceOrAppends() {
    PodSpecArgs pod =
        PodSpecArgs.builder()
            .putContainers("app", c -> c.image("shop:1").addAllArgs("--port", "8080"))
            .putContainers("proxy", c -> c.image("proxy"))
            .putContainers("app", c -> c.image("shop:2").putEnv("LOG", e -> e.value("warn")))
            .addNewTolerations(t -> t.key("spot"))
            .editSecurityContext(s -> s.addAllSupplementalGroups(1, 2))
            .build();

    assertThat(pod.containers()).extracting(ContainerArgs::name).containsExactly("app", "proxy");
    assertJson(
        pod.containers().get(0),
        "{'args':['--port','8080'],'env':[{'name':'LOG','value':'warn'}],'image':'shop:2','name':'app'}");
    assertJson(pod.tolerations().get(0), "{'key':'spot'}");
    assertThat(pod.securityContext().orElseThrow().supplementalGroups()).containsExactly(1L, 2L);
  }

  @Test
  void aKeyThatIsLeftOutHasItsDefault() {
    Container edited =
        DNS.toBuilder()
            .putPorts(53, p -> p.name("tcp"))
            .putPorts(53, "UDP", p -> p.name("udp"))
            .putPorts(53, "TCP", p -> p.hostPort(1))
            .putPorts(80, p -> {})
            .build();

    assertThat(edited.ports())
        .map(K8sJson::writeString)
        .containsExactly(
            json("{'containerPort':53,'name':'udp','protocol':'UDP'}"),
            json("{'containerPort':53,'hostPort':1,'name':'tcp'}"),
            json("{'containerPort':80}"));
    assertThat(DNS.toBuilder().removePorts(53).build().ports()).containsExactly(DNS.ports().get(0));
  }

  @Test
  void ofRepeatedKeysPutTakesTheLastAndRemoveTakesAll() {
    assertThat(DNS.toBuilder().putEnv("A", e -> e.value("3")).build().env())
        .extracting(e -> e.value().orElse(""))
        .containsExactly("1", "", "3");
    assertThat(DNS.toBuilder().removeEnv("A").build().env()).containsExactly(DNS.env().get(1));
  }

  @Test
  void removingWhatIsNotThereChangesNothing() {
    assertThat(DNS.toBuilder().removeEnv("Z").removeVolumeMounts("/z").build()).isEqualTo(DNS);
    assertThatThrownBy(() -> DNS.toBuilder().putEnv(null, e -> {})).hasMessage("name");
  }

  @Test
  void keyedEditsAgreeWithAPlainList() {
    Random random = new Random(14);
    Container.Builder builder = Container.builder().env(List.of());
    List<String> names = new ArrayList<>();
    for (int step = 0; step < 2_000; step++) {
      String name = "n" + random.nextInt(12);
      String other = "n" + random.nextInt(12);
      switch (random.nextInt(5)) {
        case 0 -> {
          builder.addNewEnv(e -> e.name(name));
          names.add(name);
        }
        case 1 -> {
          builder.removeEnv(name);
          names.removeIf(name::equals);
        }
        case 2 -> {
          builder.putEnv(name, e -> e.name(other));
          if (!names.contains(name)) {
            names.add(name);
          }
          names.set(names.lastIndexOf(name), other);
        }
        case 3 -> {
          if (!names.isEmpty()) {
            builder.editEnv(names.size() / 2, e -> e.name(name));
            names.set(names.size() / 2, name);
          }
        }
        default -> assertThat(builder.build().env()).map(EnvVar::name).isEqualTo(names);
      }
    }
  }

  @Test
  void declaredListsAndSetsHaveTheSameMethods() {
    assertJson(
        WidgetSpecArgs.builder()
            .putParts("a", p -> p.size(1))
            .putParts("b", p -> p.size(2))
            .removeParts("a")
            .addAllModes(WidgetDef.Mode.SLOW)
            .build(),
        "{'modes':['slow-boil'],'parts':[{'name':'b','size':2}]}");
    assertJson(
        ObjectMeta.builder().addAllFinalizers("a", "b").removeFinalizers("a").build(),
        "{'finalizers':['b']}");
  }

  @Test
  void onAPatchARemovalIsADeletionThatSurvivesJson() {
    ContainerPatch patch =
        ContainerPatch.builder()
            .putEnv("A", e -> e.value("1"))
            .removeEnv("A")
            .removeEnv("A")
            .build();

    assertJson(patch, "{'env':[{'name':'A','$patch':'delete'}]}");
    assertThat(K8sJson.read(K8sJson.write(patch), ContainerPatch.class)).isEqualTo(patch);
    ObjectMetaPatch.Builder metadata = ObjectMetaPatch.builder().removeFinalizers("a");
    assertJson(metadata.build(), "{'$deleteFromPrimitiveList/finalizers':['a']}");
    assertJson(metadata.addFinalizers("a").build(), "{'finalizers':['a']}");
    assertJson(metadata.removeFinalizers("a").removeFinalizers().build(), "{'finalizers':null}");
  }

  @Test
  void aFormatThatCannotSayADeletionRefusesIt() {
    for (PodPatch patch :
        List.of(
            podPatch(c -> c.removeEnv("A")),
            PodPatch.builder().editMetadata(m -> m.removeFinalizers("a")).build())) {
      assertThatThrownBy(() -> Patches.merge(patch)).hasMessageContaining("deletion of an item");
      assertThatThrownBy(() -> Patches.apply(patch)).hasMessageContaining("deletion of an item");
      assertThat(Patches.strategic(patch).isEmpty()).isFalse();
    }
    assertThatThrownBy(() -> Patches.strategic(podPatch(c -> c.removePorts(53, "UDP"))))
        .hasMessageStartingWith("spec.containers[0].ports")
        .hasMessageContaining("every item with that containerPort");
    assertThatThrownBy(
            () -> Patches.strategic(podPatch(c -> c.editResources(r -> r.removeClaims("gpu")))))
        .hasMessageContaining("replaces this list whole");
  }

  private static PodPatch podPatch(Consumer<ContainerPatch.Builder> edit) {
    return PodPatch.builder().editSpec(s -> s.putContainers("dns", edit)).build();
  }
}
