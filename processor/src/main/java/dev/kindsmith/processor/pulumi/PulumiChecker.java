package dev.kindsmith.processor.pulumi;

import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.TypeModel;
import java.util.Collection;
import java.util.Optional;
import java.util.regex.Pattern;

/** Judges what a {@code @K8sPulumi} asks for. */
public final class PulumiChecker {
  private static final Pattern API_VERSION =
      Pattern.compile("([a-z0-9]([-.a-z0-9]*[a-z0-9])?/)?[a-z]([-a-z0-9]*[a-z0-9])?");
  private static final Pattern SEMANTIC_VERSION =
      Pattern.compile("v?\\d+\\.\\d+\\.\\d+([-+][-+.0-9A-Za-z]+)?");

  private PulumiChecker() {}

  /** The problem with the provider's version, which may be empty. */
  public static Optional<Problem> providerVersion(String version, Origin origin) {
    return version.isEmpty() || SEMANTIC_VERSION.matcher(version).matches()
        ? Optional.empty()
        : Optional.of(PulumiMessage.PROVIDER_VERSION.at(origin, version));
  }

  /** The error for a provider that would delete a custom kind's object along with its patch. */
  public static Optional<Problem> oldProvider(
      String version, Collection<TypeModel> kinds, Origin origin) {
    return !version.matches("v?([0-3]\\.\\d+|4\\.(\\d|1[0-5]))\\..*")
        ? Optional.empty()
        : kinds.stream()
            .filter(
                kind ->
                    kind.names().hasPatch()
                        && !CatalogType.of(kind, name -> Optional.empty()).serving().builtIn())
            .findFirst()
            .map(kind -> PulumiMessage.OLD_PROVIDER.at(origin, kind.names().stem(), version));
  }

  /** The problem with one of a kind's aliases. */
  public static Optional<Problem> alias(TypeModel kind, String apiVersion, Origin origin) {
    if (!API_VERSION.matcher(apiVersion).matches()) {
      return Optional.of(PulumiMessage.ALIAS_VERSION.at(origin, apiVersion, kind.names().id()));
    }
    return apiVersion.equals(kind.schema().apiVersion())
        ? Optional.of(PulumiMessage.ALIAS_SELF.at(origin, apiVersion, kind.names().id()))
        : Optional.empty();
  }
}
