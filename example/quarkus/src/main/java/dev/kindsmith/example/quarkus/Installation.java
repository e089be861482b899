package dev.kindsmith.example.quarkus;

import dev.kindsmith.annotation.K8sOperator;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfiguration;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Says what javac writes for the installation, and makes the replicas elect a leader. */
@K8sOperator(
    name = "greetings",
    image = "example.com/greetings:1",
    reconcilers = GreetingReconciler.class)
final class Installation {
  @Produces
  @Singleton
  LeaderElectionConfiguration election() {
    return LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration("greetings").build();
  }
}
