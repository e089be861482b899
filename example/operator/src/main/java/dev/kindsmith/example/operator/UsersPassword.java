package dev.kindsmith.example.operator;

import dev.kindsmith.josdk.Referenced;
import dev.kindsmith.kubernetes.core.v1.Secret;
import java.util.Optional;

/** The Secret with a password of the user's own, if the spec names one. */
final class UsersPassword extends Referenced<Secret, Database> {
  @Override
  protected Optional<String> name(Database database) {
    return database.spec().passwordSecret();
  }
}
