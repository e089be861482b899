package dev.kindsmith.testing.internal.http;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/**
 * Listens on a free port of 127.0.0.1, with a thread for each connection. The JDK's own server
 * would not do: it cannot hand a connection over to a WebSocket, which is how fabric8 watches.
 */
public final class LoopbackServer implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final int BACKLOG = 1024;

  private final ServerSocket listener;
  private final int maxBodyBytes;
  private final Function<HttpCall, Reply> handler;
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();
  private final Thread acceptor;

  /** Starts to listen. */
  @SuppressWarnings("AddressSelection") // A literal has one address.
  public LoopbackServer(int maxBodyBytes, Function<HttpCall, Reply> handler) throws IOException {
    this.listener = new ServerSocket(0, BACKLOG, InetAddress.getByName(HOST));
    this.maxBodyBytes = maxBodyBytes;
    this.handler = handler;
    this.acceptor = daemon(this::accept);
    acceptor.start();
  }

  /** The scheme, host and port. */
  public String url() {
    return "http://" + HOST + ":" + listener.getLocalPort();
  }

  private void accept() {
    while (!listener.isClosed()) {
      try {
        Socket socket = listener.accept();
        sockets.add(socket);
        spawn(() -> serve(socket));
      } catch (IOException closedOrOneLostConnection) {
        // The loop's condition tells which.
      }
    }
  }

  private void serve(Socket socket) {
    try (socket) {
      new ClientConnection(socket, this::spawn).serve(maxBodyBytes, handler);
    } catch (IOException | InterruptedException hungUp) {
      // The client has gone, or the server is closing.
    } finally {
      sockets.remove(socket);
    }
  }

  private void spawn(Runnable work) {
    threads.removeIf(thread -> thread.getState() == Thread.State.TERMINATED);
    Thread thread = daemon(work);
    thread.start();
    threads.add(thread);
  }

  private Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "kindsmith-fake-cluster-" + listener.getLocalPort());
    thread.setDaemon(true);
    return thread;
  }

  /** Closes every connection, and returns when every thread has ended. */
  @Override
  public void close() throws IOException {
    listener.close();
    join(acceptor);
    for (Socket socket : sockets) {
      socket.close();
    }
    // A thread adds those that it spawns before it ends, so none is missed.
    for (Thread thread = threads.poll(); thread != null; thread = threads.poll()) {
      join(thread);
    }
  }

  private static void join(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
