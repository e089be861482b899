package dev.kindsmith.tests.release;

import dev.kindsmith.K8sObject;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.jackson3.KindsmithModule;
import dev.kindsmith.josdk.Primary;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.processor.KindsmithProcessor;
import dev.kindsmith.pulumi.Input;
import dev.kindsmith.testing.FakeCluster;
import dev.kindsmith.tests.release.fixture.Gadget;
import dev.kindsmith.webhooks.WebhookServer;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the published jars with api/*.txt, which api/update rewrites through these tests. */
class PublicApiTest {
  private final Guard guard =
      Guard.valueOf(System.getProperty("kindsmith.listings", "check").toUpperCase(Locale.ROOT));

  static Stream<Arguments> libraries() {
    return Stream.of(
        Arguments.of("annotations", K8sOutput.class),
        Arguments.of("runtime", K8sObject.class),
        Arguments.of("fabric8", Resources.class),
        Arguments.of("jackson3", KindsmithModule.class),
        Arguments.of("testing", FakeCluster.class),
        Arguments.of("webhooks", WebhookServer.class),
        Arguments.of("josdk", Primary.class),
        Arguments.of("pulumi", Input.class));
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void aLibraryIsAsListed(String name, Class<?> member) throws IOException {
    Artifact artifact = Artifact.of(member);

    compare(name, withModule(artifact, Signatures.of(artifact.api())));
  }

  @Test
  void theBuiltInApiIsAsListed() throws IOException {
    Artifact artifact = Artifact.of(Kinds.class);

    compare("kubernetes-1.34", withModule(artifact, BuiltInListing.of(artifact)));
  }

  @Test
  void theProcessorsNameAndOptionsAreAsListed() throws IOException {
    Stream<String> options = new KindsmithProcessor().getSupportedOptions().stream();

    compare(
        "processor",
        new Listing().add(KindsmithProcessor.class.getName(), options.map("-A"::concat)));
  }

  @Test
  void generatedClassesAreAsListed() throws IOException {
    Stream<Class<?>> classes =
        Artifact.of(Gadget.class).classes(name -> name.startsWith(Gadget.class.getPackageName()));

    compare("generated", Signatures.of(classes.filter(Signatures::isVisible)));
  }

  private void compare(String name, Listing actual) throws IOException {
    guard.apply(
        Project.ROOT.resolve("api").resolve(name + ".txt"),
        actual,
        Project.read(Project.ROOT.resolve("CHANGELOG.md")));
  }

  private static Listing withModule(Artifact artifact, Listing listing) {
    artifact.module().ifPresent(module -> listing.add("module " + module.name(), passedOn(module)));
    return listing;
  }

  private static Stream<String> passedOn(ModuleDescriptor module) {
    return module.requires().stream()
        .filter(other -> other.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
        .map(other -> "requires transitive " + other.name());
  }
}
