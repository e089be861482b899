package dev.kindsmith.example.starter;

import dev.kindsmith.annotation.K8sOperator;
import dev.kindsmith.josdk.HealthServer;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import java.net.InetSocketAddress;

@K8sOperator(
    name = "greetings",
    image = "example.com/greetings:1",
    reconcilers = GreetingReconciler.class)
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    var election = LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration("greetings");
    var operator = new Operator(o -> o.withLeaderElectionConfiguration(election.build()));
    operator.register(new GreetingReconciler());
    HealthServer.start(new InetSocketAddress(HealthServer.PORT), operator);
    operator.start();
  }
}
