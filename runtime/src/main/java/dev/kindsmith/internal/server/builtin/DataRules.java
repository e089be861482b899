package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.Bytes;
import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.YamlException;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of the core kinds that hold data or name things: ConfigMap, Secret, ServiceAccount and
 * Namespace.
 */
final class DataRules {

  private static final int MOST_BYTES = 1 << 20;

  private DataRules() {}

  static void addTo(Relations all) {
    all.add(Stage.DEFAULT, "Secret", DataRules::foldStringData);
    all.add(Stage.CHECK_OBJECT, "ConfigMap", DataRules::checkConfigMap);
    all.add(Stage.CHECK_OBJECT, "Secret", DataRules::checkSecret);
    all.add(Stage.CREATE, "ServiceAccount", DataRules::keepOnlyNames);
    all.add(Stage.UPDATE, "ServiceAccount", DataRules::keepOnlyNames);
    // Every namespace is labelled with its name, so that selectors can pick it.
    all.add(
        Stage.DEFAULT,
        "Namespace",
        namespace -> {
          if (namespace.has("metadata.name")) {
            namespace
                .at("metadata")
                .put("labels", "kubernetes.io/metadata.name", namespace.text("metadata.name"));
          }
        });
    all.add(
        Stage.STAMP,
        "Namespace",
        namespace -> {
          namespace.set("spec", Map.of("finalizers", List.of("kubernetes")));
          namespace.set("status", Map.of("phase", "Active"));
        });
    all.add(
        Stage.UPDATE, "Namespace", namespace -> namespace.set("spec", namespace.old().get("spec")));
  }

  private static void foldStringData(Part secret) {
    secret
        .map("stringData")
        .forEach(
            (key, text) -> secret.put("data", key, Bytes.ofUtf8(String.valueOf(text)).toBase64()));
    secret.set("stringData", null);
  }

  private static void keepOnlyNames(Part account) {
    account
        .items("secrets")
        .forEach(reference -> reference.map("").keySet().retainAll(Set.of("name")));
  }

  private static void checkConfigMap(Part map) {
    long bytes = decodedSize(map.map("binaryData"));
    for (String key : map.map("data").keySet()) {
      map.at("data")
          .key(key)
          .invalidIf(map.map("binaryData").containsKey(key), "", "must not be in binaryData too");
      bytes += Bytes.ofUtf8(map.at("data").key(key).text("")).size();
    }
    checkData(map, bytes);
  }

  private static long decodedSize(Map<String, @Nullable Object> base64) {
    return base64.values().stream()
        .mapToLong(text -> String.valueOf(text).replace("=", "").length() * 3L / 4)
        .sum();
  }

  private static void checkData(Part holder, long bytes) {
    holder.reportIf(
        bytes > MOST_BYTES, Reason.TOO_LONG, "data", "must have at most " + MOST_BYTES + " bytes");
    if (holder.old().isTrue("immutable")) {
      for (String field : List.of("immutable", "data", "binaryData")) {
        holder.forbiddenIf(
            holder.at(field).isChanged(), field, "is immutable, since immutable is true");
      }
    }
  }

  private static void checkSecret(Part secret) {
    Part data = secret.at("data");
    checkData(secret, decodedSize(data.map("")));
    String needed = "is required for the type " + secret.text("type");
    switch (secret.text("type")) {
      case "kubernetes.io/service-account-token" -> {
        Part account = secret.at("metadata.annotations").key("kubernetes.io/service-account.name");
        account.requiredIf(account.is("", ""), "", needed);
      }
      case "kubernetes.io/dockercfg" -> checkJson(data.key(".dockercfg"), needed);
      case "kubernetes.io/dockerconfigjson" -> checkJson(data.key(".dockerconfigjson"), needed);
      case "kubernetes.io/basic-auth" ->
          Stream.of("username", "password")
              .forEach(
                  key ->
                      data.requiredIf(
                          !data.has("username") && !data.has("password"),
                          key,
                          "one of username, password " + needed));
      case "kubernetes.io/ssh-auth" ->
          data.requiredIf(data.is("ssh-privatekey", ""), "ssh-privatekey", needed);
      case "kubernetes.io/tls" ->
          Stream.of("tls.crt", "tls.key").forEach(key -> data.key(key).require(needed, ""));
      default -> {}
    }
  }

  private static void checkJson(Part entry, String needed) {
    entry.require(needed, "");
    entry.invalidIf(
        entry.value() != null && !isJsonObject(entry.text("")), "", "must be a JSON object");
  }

  private static boolean isJsonObject(String base64) {
    try {
      Object json = JsonText.read(Bytes.fromBase64(base64).toUtf8());
      return json == null || json instanceof Map<?, ?>;
    } catch (IllegalArgumentException | YamlException malformed) {
      return false;
    }
  }
}
