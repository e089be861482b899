package dev.kindsmith.example.operator;

import dev.kindsmith.annotation.K8sAccess;
import dev.kindsmith.annotation.K8sOperator;
import dev.kindsmith.josdk.HealthServer;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaim;
import dev.kindsmith.webhooks.WebhookServer;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.config.ConfigurationServiceOverrider;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import java.net.InetSocketAddress;
import java.util.function.Consumer;

/** Runs the operator in its pod. javac writes what installs it from this annotation. */
@K8sOperator(
    name = "databases",
    image = "example.com/databases:1",
    reconcilers = DatabaseReconciler.class,
    mutates = Database.class,
    validates = Database.class,
    access = @K8sAccess(kind = PersistentVolumeClaim.class, verbs = "deletecollection"))
public final class Main {
  private Main() {}

  /** The servers' threads keep the process alive. */
  public static void main(String[] args) {
    WebhookServer webhooks =
        WebhookServer.start(
            new InetSocketAddress(WebhookServer.PORT),
            WebhookServer.TLS_FOLDER,
            DatabaseWebhooks.all());
    Runtime.getRuntime().addShutdownHook(new Thread(webhooks::close));
    var election = LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration("databases");
    Operator operator =
        operator(options -> options.withLeaderElectionConfiguration(election.build()));
    HealthServer.start(new InetSocketAddress(HealthServer.PORT), operator);
    operator.start();
  }

  /** An operator for the Databases of all namespaces, which has yet to be started. */
  public static Operator operator(Consumer<ConfigurationServiceOverrider> settings) {
    Operator operator = new Operator(settings);
    operator.register(new DatabaseReconciler());
    return operator;
  }
}
