package dev.kindsmith.webhooks;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;

/** The text of a certificate chain and of its private key. */
record PemIdentity(String chain, String key) {
  private static final char[] NO_PASSWORD = {};

  static PemIdentity read(Path folder) throws IOException {
    return new PemIdentity(text(folder.resolve("tls.crt")), text(folder.resolve("tls.key")));
  }

  private static String text(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException("There is no file " + file + ".");
    }
    // An editor's byte order mark would hide the first line.
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
  }

  SSLContext toContext() throws IOException {
    try {
      Certificate[] certificates = certificates();
      PrivateKey privateKey = privateKey();
      if (!arePair(privateKey, certificates[0])) {
        throw new IOException("tls.key is not the key of the first certificate in tls.crt.");
      }
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(null, null);
      store.setKeyEntry("server", privateKey, NO_PASSWORD, certificates);
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(store, NO_PASSWORD);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys.getKeyManagers(), null, null);
      return context;
    } catch (GeneralSecurityException e) {
      throw new IOException("tls.crt and tls.key cannot be used: " + e.getMessage(), e);
    }
  }

  private Certificate[] certificates() throws IOException, GeneralSecurityException {
    Certificate[] certificates =
        CertificateFactory.getInstance("X.509")
            .generateCertificates(new ByteArrayInputStream(chain.getBytes(StandardCharsets.UTF_8)))
            .toArray(Certificate[]::new);
    if (certificates.length == 0) {
      throw new IOException("tls.crt holds no certificate.");
    }
    return certificates;
  }

  /** OpenSSL writes a curve's parameters before its key, so other blocks are passed over. */
  private PrivateKey privateKey() throws IOException {
    try (PEMParser blocks = new PEMParser(new StringReader(key))) {
      for (Object block = blocks.readObject(); block != null; block = blocks.readObject()) {
        if ((block instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : block)
            instanceof PrivateKeyInfo info) {
          return new JcaPEMKeyConverter().getPrivateKey(info);
        }
      }
    } catch (IOException | RuntimeException malformed) {
      // The cause is left out, since a parser's message may quote the key.
      throw new IOException("tls.key is not valid PEM.");
    }
    throw new IOException("tls.key holds no private key, or only an encrypted one.");
  }

  private static boolean arePair(PrivateKey key, Certificate certificate)
      throws GeneralSecurityException {
    if (!key.getAlgorithm().equals(certificate.getPublicKey().getAlgorithm())) {
      return false;
    }
    Signature signature =
        Signature.getInstance(
            switch (key.getAlgorithm()) {
              case "RSA" -> "SHA256withRSA";
              case "EC" -> "SHA256withECDSA";
              default -> key.getAlgorithm();
            });
    signature.initSign(key);
    signature.update((byte) 0);
    byte[] signed = signature.sign();
    signature.initVerify(certificate.getPublicKey());
    signature.update((byte) 0);
    return signature.verify(signed);
  }

  /** Never shows the key. */
  @Override
  public String toString() {
    return "PemIdentity";
  }
}
