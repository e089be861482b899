package dev.kindsmith.tests.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Passes TCP connections on to a server on loopback. Cutting them looks to one client like the
 * server's restart, and disturbs no other test on that server.
 */
public final class CuttableLink implements AutoCloseable {
  private final InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
  private final ServerSocket listener = new ServerSocket(0, 0, loopback);
  private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();

  public CuttableLink(String serverUrl) throws IOException {
    int serverPort = URI.create(serverUrl).getPort();
    inBackground(
        () -> {
          while (!listener.isClosed()) {
            connect(listener.accept(), new Socket(loopback, serverPort));
          }
        });
  }

  public String url() {
    return "https://127.0.0.1:" + listener.getLocalPort();
  }

  /** Closes the connections that are open. New ones are still passed on. */
  public void cut() throws IOException {
    for (Socket socket = sockets.poll(); socket != null; socket = sockets.poll()) {
      socket.close();
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
  }

  private void connect(Socket client, Socket server) {
    sockets.add(client);
    sockets.add(server);
    inBackground(() -> copy(client, server));
    inBackground(() -> copy(server, client));
  }

  private static void copy(Socket from, Socket to) throws IOException {
    try (to) {
      from.getInputStream().transferTo(to.getOutputStream());
    }
  }

  private interface SocketWork {
    void run() throws IOException;
  }

  private static void inBackground(SocketWork work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException closed) {
                // The socket was closed, which is how each of these threads is meant to end.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }
}
