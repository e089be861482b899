package dev.kindsmith.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The processes of a throwaway control plane with no nodes, and their files. Loopback only. */
final class ControlPlane {
  private static final String LOOPBACK = "127.0.0.1";

  private final ClusterFolder folder;
  private final Map<String, Process> running = new ConcurrentHashMap<>();
  private final int etcdPort;
  private final int peerPort;
  private final int serverPort;

  ControlPlane(ClusterFolder folder) throws IOException, GeneralSecurityException {
    this.folder = folder;
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket etcd = new ServerSocket(0, 1, loopback);
        ServerSocket peer = new ServerSocket(0, 1, loopback);
        ServerSocket server = new ServerSocket(0, 1, loopback)) {
      etcdPort = etcd.getLocalPort();
      peerPort = peer.getLocalPort();
      serverPort = server.getLocalPort();
    }
    String token = UUID.randomUUID().toString();
    folder.write(ClusterFolder.URL, url());
    folder.write(ClusterFolder.ETCD_URL, etcdUrl());
    folder.write(ClusterFolder.TOKEN, token);
    folder.write("tokens.csv", token + ",admin,admin,system:masters\n");
    folder.write("sa.key", signingKey());
    Files.writeString(
        folder.kubeconfig(),
        """
        apiVersion: v1
        kind: Config
        clusters: [{name: local, cluster: {server: "%s", certificate-authority: "%s"}}]
        users: [{name: admin, user: {token: "%s"}}]
        contexts: [{name: local, context: {cluster: local, user: admin, namespace: default}}]
        current-context: local
        """
            .formatted(url(), folder.certificate(), token));
  }

  private String url() {
    return "https://" + LOOPBACK + ":" + serverPort;
  }

  private String etcdUrl() {
    return "http://" + LOOPBACK + ":" + etcdPort;
  }

  void startEtcd() throws IOException {
    String peer = "http://" + LOOPBACK + ":" + peerPort;
    start(
        "etcd",
        "--data-dir=etcd",
        "--listen-client-urls=" + etcdUrl(),
        "--advertise-client-urls=" + etcdUrl(),
        "--listen-peer-urls=" + peer,
        "--initial-advertise-peer-urls=" + peer,
        "--initial-cluster=default=" + peer);
  }

  /** Without webhook admission, the server calls nobody but etcd. */
  void startServer(boolean admitsByWebhook) throws IOException {
    start(
        "kube-apiserver",
        "--etcd-servers=" + etcdUrl(),
        "--bind-address=" + LOOPBACK,
        "--advertise-address=" + LOOPBACK,
        "--endpoint-reconciler-type=none",
        "--secure-port=" + serverPort,
        "--cert-dir=certs",
        "--token-auth-file=tokens.csv",
        "--authorization-mode=RBAC",
        "--service-cluster-ip-range=10.96.0.0/16",
        "--service-account-issuer=https://" + LOOPBACK,
        "--service-account-key-file=sa.key",
        "--service-account-signing-key-file=sa.key",
        "--runtime-config=api/all=true",
        "--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
        // Both need progress requests, which etcd 3.4 lacks.
        "--watch-cache=false",
        "--feature-gates=WatchList=false",
        "--disable-admission-plugins=ServiceAccount"
            + (admitsByWebhook ? "" : ",MutatingAdmissionWebhook,ValidatingAdmissionWebhook"));
  }

  void startControllers() throws IOException {
    start(
        "kube-controller-manager",
        "--kubeconfig=" + folder.kubeconfig(),
        "--secure-port=0",
        "--bind-address=" + LOOPBACK,
        "--leader-elect=false",
        "--use-service-account-credentials=false",
        "--controllers=deployment-controller,replicaset-controller,statefulset-controller,"
            + "daemonset-controller,job-controller,disruption-controller,"
            + "garbage-collector-controller,namespace-controller");
  }

  /** Throws, with the end of its log, if a program has ended by itself. */
  void checkAlive() throws IOException {
    for (Map.Entry<String, Process> program : running.entrySet()) {
      if (!program.getValue().isAlive()) {
        String log = Files.readString(log(program.getKey()));
        throw new IllegalStateException(
            program.getKey() + " ended: " + log.substring(Math.max(0, log.length() - 2000)));
      }
    }
  }

  synchronized void destroy() {
    running.values().forEach(process -> process.destroyForcibly().onExit().join());
    running.clear();
    try {
      if (Files.exists(folder.path())) {
        Folders.delete(folder.path());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void start(String program, String... arguments) throws IOException {
    running.put(
        program, folder.command(program, arguments).redirectOutput(log(program).toFile()).start());
  }

  private Path log(String program) {
    return folder.path().resolve(program + ".log");
  }

  private static String signingKey() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(2048);
    byte[] key = generator.generateKeyPair().getPrivate().getEncoded();
    return "-----BEGIN PRIVATE KEY-----\n"
        + Base64.getMimeEncoder().encodeToString(key)
        + "\n-----END PRIVATE KEY-----\n";
  }
}
