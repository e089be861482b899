package dev.kindsmith.pulumi.spi;

import com.pulumi.core.Alias;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.kindsmith.K8sObject;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.internal.bind.DeclaredValues;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.pulumi.internal.Receiver;
import dev.kindsmith.pulumi.internal.SecretFields;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated resource. Each helper takes a parameter, so that none can meet a
 * getter.
 */
@SuppressWarnings("unchecked") // The kind's table fixes the type of each field.
public abstract class KindResource extends CustomResource {
  /** The versions of the provider that do not know a Patch resource of a custom kind. */
  private static final String BEFORE_PATCHES = "v?([0-3]\\.\\d+|4\\.(\\d|1[0-5]))\\..*";

  private final ResourceType<?> type;

  /**
   * Registers a resource or, given an id, reads one. Exactly one of the inputs and the id is null.
   *
   * @param version the provider's version, or empty text
   * @param aliases the tokens of the kind's other versions
   */
  protected KindResource(
      String name,
      @Nullable InitArgs args,
      @Nullable Output<String> id,
      @Nullable CustomResourceOptions options,
      Class<? extends K8sObject> kind,
      String token,
      String version,
      String... aliases) {
    super(
        token,
        name,
        args,
        safe(
            kind,
            token,
            args == null,
            CustomResourceOptions.merge(
                defaults(kind, version, aliases),
                options,
                args == null ? checked(name, id) : null)));
    this.type = ResourceType.of(kind);
  }

  /** The API group and version, which are the same for every resource of this class. */
  public final Output<String> apiVersion() {
    return urn().applyValue(unused -> type.apiVersion());
  }

  /** The kind, which is the same for every resource of this class. */
  public final Output<String> kind() {
    return urn().applyValue(unused -> type.kind());
  }

  /** A field that may be absent. */
  protected final <T> Output<Optional<T>> optional(
      String field, @Nullable Output<Object> property) {
    Shape shape = Shape.of(type.type());
    if (property == null) {
      throw new UnsupportedOperationException(
          owner() + ": Pulumi cannot carry a top-level field called \"" + field + "\"");
    }
    // By way of the URN, even an absent value depends on this resource.
    Output<Optional<T>> value =
        urn()
            .apply(unused -> property)
            .applyValue(raw -> Optional.ofNullable((T) Receiver.read(owner(), shape, field, raw)));
    return SecretFields.of(type.type()).contains(field) ? value.asSecret() : value;
  }

  /** A field that must be there. */
  protected final <T> Output<T> required(String field, @Nullable Output<Object> property) {
    String message = owner() + ": missing required field " + field;
    return this.<T>optional(field, property)
        .applyValue(
            value -> value.orElseThrow(() -> new MissingFieldException(message, List.of(field))));
  }

  /** A field that, if absent, is its default, or else an empty collection or object. */
  protected final <T> Output<T> orEmpty(String field, @Nullable Output<Object> property) {
    Shape shape = Shape.of(type.type());
    Field declared = Objects.requireNonNull(shape.field(field));
    Object empty =
        declared.type().has(Facet.DEFAULT_IF_ABSENT) || declared.type().kind().isCollection()
            ? DeclaredValues.orFallback(shape.blank(), declared.index())
            : declared.type().shape().blank();
    return this.<T>optional(field, property).applyValue(value -> value.orElse((T) empty));
  }

  private String owner() {
    return getClass().getSimpleName() + " \"" + pulumiResourceName() + "\"";
  }

  private static CustomResourceOptions defaults(Class<?> kind, String version, String[] aliases) {
    return CustomResourceOptions.builder()
        .version(version.isEmpty() ? null : version)
        .aliases(
            Arrays.stream(aliases)
                .map(token -> Output.of(Alias.builder().type(token).build()))
                .toList())
        .additionalSecretOutputs(SecretFields.of(kind))
        .build();
  }

  /** Refuses the requests by which Pulumi itself would leak or delete something. */
  private static CustomResourceOptions safe(
      Class<?> kind, String token, boolean isRead, CustomResourceOptions options) {
    Shape shape = Shape.of(kind);
    if (isRead && !SecretFields.of(kind).isEmpty()) {
      throw new UnsupportedOperationException(
          "Cannot get a %s: %s may hold a secret, and Pulumi's Java SDK cannot mark the outputs of a read as secret, so they would reach the state in plain text. Refer to the object by its name, or adopt it with the option importId."
              .formatted(shape.name(), String.join(" or ", SecretFields.of(kind))));
    }
    boolean isPatch = token.endsWith(":" + shape.schema().facets().get(Facet.KIND) + "Patch");
    String version = providerVersion(token, options);
    if (isPatch && !isRead && !shape.serving().builtIn() && version.matches(BEFORE_PATCHES)) {
      throw new IllegalArgumentException(
          "Version %s of Pulumi's Kubernetes provider would delete the whole %s when this patch is destroyed. Use 4.16.0 or later."
              .formatted(version, shape.name()));
    }
    return options;
  }

  /** A provider that is given, or inherited from the parent, has a version of its own. */
  private static String providerVersion(String token, CustomResourceOptions options) {
    return options
        .getProvider()
        .or(() -> options.getParent().flatMap(parent -> Internal.from(parent).getProvider(token)))
        .flatMap(provider -> Internal.from(provider).getVersion())
        .or(options::getVersion)
        .orElse("");
  }

  // Given no id, Pulumi would create an object rather than read one.
  private static Output<String> checked(String name, @Nullable Output<String> id) {
    return Objects.requireNonNull(id, "a resource needs args, or an id to read")
        .applyValue(
            text -> {
              if (text == null || text.isEmpty()) {
                throw new IllegalArgumentException(
                    "Cannot get \""
                        + name
                        + "\": its id is empty. Give \"namespace/name\" or \"name\".");
              }
              return text;
            });
  }
}
