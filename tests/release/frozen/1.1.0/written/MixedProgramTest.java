package dev.kindsmith.tests.release.fixture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sList;
import dev.kindsmith.tests.release.fixture.kitchen.v1.Kettle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Code for which javac writes the runtime's base classes into a user's class file. */
class MixedProgramTest {
  private final Gadget gadget = Gadget.builder().editMetadata(m -> m.name("g")).build();
  private final GenericResource generic = GenericResource.of(gadget);

  @Test
  void generatedAndGenericObjectsShareAList() {
    List<String> kinds = new ArrayList<>();

    List.of(gadget, generic).forEach(object -> kinds.add(object.kind()));
    List.of(gadget, Kettle.builder().build()).forEach(object -> kinds.add(object.kind()));
    for (var object : List.of(generic, K8sList.of(Gadget.class, List.of(gadget)))) {
      kinds.add(object.getClass().getSimpleName());
    }

    assertThat(kinds)
        .containsExactly("Gadget", "Gadget", "Gadget", "Kettle", "GenericResource", "K8sList");
  }
}
