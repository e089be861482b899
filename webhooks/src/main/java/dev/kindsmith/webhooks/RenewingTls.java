package dev.kindsmith.webhooks;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLContextSpi;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLServerSocketFactory;
import javax.net.ssl.SSLSessionContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;

/**
 * A TLS context that reads its folder for each new connection. A renewal gives a whole new context,
 * so that no client can resume a session of the old certificate.
 */
final class RenewingTls extends SSLContextSpi {
  private static final System.Logger LOG = System.getLogger("dev.kindsmith.webhooks");

  private final Path folder;
  private PemIdentity lastRead;
  private volatile SSLContext context;

  private RenewingTls(Path folder) throws IOException {
    this.folder = folder;
    this.lastRead = PemIdentity.read(folder);
    this.context = lastRead.toContext();
  }

  static SSLContext of(Path folder) throws IOException {
    RenewingTls renewing = new RenewingTls(folder);
    return new SSLContext(renewing, renewing.context.getProvider(), "TLS") {};
  }

  /** While the files are half written, or only one of them is new, the last good pair is used. */
  private synchronized SSLContext renewed() {
    try {
      PemIdentity found = PemIdentity.read(folder);
      if (!found.equals(lastRead)) {
        lastRead = found;
        context = found.toContext();
      }
    } catch (IOException e) {
      LOG.log(
          System.Logger.Level.WARNING, "The earlier certificate stays in use: " + e.getMessage());
    }
    return context;
  }

  @Override
  protected SSLEngine engineCreateSSLEngine() {
    return renewed().createSSLEngine();
  }

  @Override
  protected SSLEngine engineCreateSSLEngine(String host, int port) {
    return renewed().createSSLEngine(host, port);
  }

  @Override
  protected void engineInit(KeyManager[] keys, TrustManager[] trust, SecureRandom random) {
    throw new UnsupportedOperationException("The keys come from " + folder + ".");
  }

  @Override
  protected SSLSocketFactory engineGetSocketFactory() {
    return context.getSocketFactory();
  }

  @Override
  protected SSLServerSocketFactory engineGetServerSocketFactory() {
    return context.getServerSocketFactory();
  }

  @Override
  protected SSLSessionContext engineGetServerSessionContext() {
    return context.getServerSessionContext();
  }

  @Override
  protected SSLSessionContext engineGetClientSessionContext() {
    return context.getClientSessionContext();
  }
}
