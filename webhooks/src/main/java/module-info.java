/** Serves webhooks over HTTPS. */
module dev.kindsmith.webhooks {
  requires transitive dev.kindsmith;
  requires jdk.httpserver;
  requires org.bouncycastle.pkix;
  requires org.bouncycastle.provider;

  exports dev.kindsmith.webhooks;
}
