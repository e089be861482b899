package dev.kindsmith.example.operator;

import dev.kindsmith.josdk.OwnedResource;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The Secret with a generated password, unless the spec names one of the user's own. */
final class Password extends OwnedResource<Secret, Database> {
  static final String KEY = "password";

  private static final SecureRandom RANDOM = new SecureRandom();

  @Override
  protected SecretArgs desired(Database database, Context<?> context) {
    byte[] random = new byte[24];
    RANDOM.nextBytes(random);
    return SecretArgs.builder()
        .editMetadata(m -> m.name(Names.of(database)).labels(Names.labels(database)))
        .immutable(true)
        .putStringData(KEY, HexFormat.of().formatHex(random))
        .build();
  }

  @Override
  protected boolean isCreatedOnce() {
    return true;
  }

  @Override
  protected boolean isWanted(Database database) {
    return database.spec().passwordSecret().isEmpty();
  }
}
