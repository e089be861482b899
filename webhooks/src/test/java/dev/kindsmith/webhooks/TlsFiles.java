package dev.kindsmith.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.interfaces.ECPrivateKey;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import java.util.UUID;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;

/** A new self-signed certificate for 127.0.0.1 and its key, as PEM. */
public record TlsFiles(String certificate, String key) {
  /** The keys that cert-manager can write. */
  public enum Form {
    RSA_PKCS1("RSA", "SHA256withRSA"),
    RSA_PKCS8("RSA", "SHA256withRSA"),
    EC_SEC1("EC", "SHA256withECDSA"),
    EC_PKCS8("EC", "SHA256withECDSA"),
    ED25519_PKCS8("Ed25519", "Ed25519");

    final String algorithm;
    final String signature;

    Form(String algorithm, String signature) {
      this.algorithm = algorithm;
      this.signature = signature;
    }
  }

  public static TlsFiles generate(Form form) throws IOException, GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(form.algorithm);
    if (form != Form.ED25519_PKCS8) {
      generator.initialize(form.algorithm.equals("RSA") ? 2048 : 256);
    }
    KeyPair pair = generator.generateKeyPair();
    X500Name name = new X500Name("CN=" + UUID.randomUUID());
    Instant now = Instant.now();
    try {
      byte[] certificate =
          new JcaX509v3CertificateBuilder(
                  name,
                  BigInteger.ONE,
                  Date.from(now.minusSeconds(60)),
                  Date.from(now.plusSeconds(3600)),
                  name,
                  pair.getPublic())
              .addExtension(
                  Extension.subjectAlternativeName,
                  false,
                  new GeneralNames(new GeneralName(GeneralName.iPAddress, "127.0.0.1")))
              .build(new JcaContentSignerBuilder(form.signature).build(pair.getPrivate()))
              .getEncoded();
      return new TlsFiles(pem("CERTIFICATE", certificate), keyOf(pair, form));
    } catch (OperatorCreationException e) {
      throw new GeneralSecurityException(e);
    }
  }

  private static String keyOf(KeyPair pair, Form form) throws IOException {
    PrivateKeyInfo info = PrivateKeyInfo.getInstance(pair.getPrivate().getEncoded());
    return switch (form) {
      case RSA_PKCS1 ->
          pem("RSA PRIVATE KEY", info.parsePrivateKey().toASN1Primitive().getEncoded());
      case EC_SEC1 ->
          pem(
              "EC PRIVATE KEY",
              new org.bouncycastle.asn1.sec.ECPrivateKey(
                      256,
                      ((ECPrivateKey) pair.getPrivate()).getS(),
                      SubjectPublicKeyInfo.getInstance(pair.getPublic().getEncoded())
                          .getPublicKeyData(),
                      info.getPrivateKeyAlgorithm().getParameters())
                  .getEncoded());
      default -> pem("PRIVATE KEY", info.getEncoded());
    };
  }

  private static String pem(String type, byte[] content) throws IOException {
    StringWriter text = new StringWriter();
    try (PemWriter writer = new PemWriter(text)) {
      writer.writeObject(new PemObject(type, content));
    }
    return text.toString();
  }

  public TlsFiles writeTo(Path folder) throws IOException {
    Files.writeString(folder.resolve("tls.crt"), certificate);
    Files.writeString(folder.resolve("tls.key"), key);
    return this;
  }

  /** What a webhook's configuration needs in order to trust this. */
  public String caBundle() {
    return Base64.getEncoder().encodeToString(certificate.getBytes(UTF_8));
  }

  Certificate parsed() throws GeneralSecurityException {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(certificate.getBytes(UTF_8)));
  }

  static SSLContext trusting(TlsFiles... all) throws IOException, GeneralSecurityException {
    KeyStore trusted = KeyStore.getInstance("PKCS12");
    trusted.load(null, null);
    for (TlsFiles each : all) {
      trusted.setCertificateEntry("c" + trusted.size(), each.parsed());
    }
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context;
  }
}
