package dev.kindsmith.example.operator;

import dev.kindsmith.operator.Versions;

/** The conversions of a Database. Only the fields that differ in name or type need any code. */
public final class DatabaseVersions {
  /** Both versions, with the stored one as the hub. */
  public static final Versions<Database> ALL =
      Versions.hub(Database.class)
          .spoke(OldDatabase.class, DatabaseVersions::upgraded, DatabaseVersions::downgraded);

  private DatabaseVersions() {}

  private static Database upgraded(OldDatabase old, Database copy) {
    return copy.toBuilder().editSpec(spec -> spec.servers(old.spec().replicas() + 1)).build();
  }

  private static OldDatabase downgraded(Database now, OldDatabase copy) {
    return copy.toBuilder().editSpec(spec -> spec.replicas(now.spec().servers() - 1)).build();
  }
}
