package dev.kindsmith.testing.internal.kinds;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.builtin.BuiltInKind;
import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.common.schema.DeclaredVersion.ScalePaths;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.internal.server.WritePipeline;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.testing.internal.store.ObjectKey;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of a kind, with its schema. */
public record HostedKind(ResourceType<?> type, Shape shape) {
  /** The resource of namespaces. */
  public static final String NAMESPACES = "namespaces";

  /** The kind of a generated class. */
  public static HostedKind of(Class<? extends K8sObject> type) {
    return new HostedKind(ResourceType.of(type), Shape.of(type));
  }

  /** The top of the schema. */
  public SchemaCursor schema() {
    return shape.cursor();
  }

  /** Whether Kubernetes itself serves the kind. */
  public boolean isBuiltIn() {
    return shape.serving().builtIn();
  }

  /** What is known of the kind beyond its schema. */
  public BuiltInKind facts() {
    return BuiltInKind.of(shape);
  }

  /** Whether the kind is built in, and has the trait. */
  public boolean has(Trait trait) {
    return facts().has(trait);
  }

  /** Whether the kind is Namespace. */
  public boolean isNamespace() {
    return resource().equals(NAMESPACES);
  }

  /** The plural and the group, such as {@code deployments.apps}. */
  public String resource() {
    return qualified(type.plural());
  }

  /** The name followed by the group, as a server's messages have it. */
  public String qualified(String name) {
    return type.group().isEmpty() ? name : name + "." + type.group();
  }

  /** Where an object of the kind is stored. The namespace counts only if the kind has them. */
  public ObjectKey key(String namespace, String name) {
    return new ObjectKey(resource(), type.isNamespaced() ? namespace : "", name);
  }

  /** Where the object is stored. */
  public ObjectKey keyOf(Map<String, @Nullable Object> object) {
    return key(Meta.text(object, "namespace"), Meta.text(object, "name"));
  }

  /** Whether the status has an endpoint of its own. */
  public boolean hasStatus() {
    return shape.serving().hasStatusSubresource();
  }

  /** The fields behind the scale subresource, or null if there is none. */
  public @Nullable ScalePaths scale() {
    return has(Trait.SCALE)
        ? new ScalePaths(".spec.replicas", ".status.replicas", ".spec.selector")
        : shape.serving().scale();
  }

  /** The CRD that javac wrote for the kind, or null. */
  public @Nullable Map<String, @Nullable Object> generatedCrd() {
    try (InputStream file =
        type.type().getResourceAsStream("/META-INF/kindsmith/crds/" + resource() + ".yaml")) {
      return file == null ? null : Trees.object(Documents.read(file.readAllBytes()).get(0).value());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Whether a server would need more than a new apiVersion to give an object in another version.
   */
  public boolean needsConversion() {
    return isBuiltIn()
        || shape.serving().imported().flag("convertsByWebhook", false)
        || "Webhook".equals(Trees.at(generatedCrd(), "spec", "conversion", "strategy"));
  }

  /** The subresources that are served. */
  public List<String> subresources() {
    return Stream.of(
            resource().equals("pods") ? "eviction" : "",
            scale() != null ? "scale" : "",
            hasStatus() ? "status" : "")
        .filter(name -> !name.isEmpty())
        .toList();
  }

  /** What a server does to a write of the kind. */
  public WritePipeline pipeline() {
    return new WritePipeline(shape);
  }
}
