package dev.kindsmith.fabric8;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.common.value.Trees;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The objects that a {@link Resources} is about, and their URLs.
 *
 * @param namespace null for the client's own, and empty for all
 */
record Scope<T extends K8sObject>(
    KubernetesClient client,
    ServedKind<T> type,
    @Nullable String namespace,
    String labelSelector,
    String fieldSelector) {
  static final String ALL_NAMESPACES = "";

  Scope<T> in(String otherNamespace) {
    return new Scope<>(client, type, otherNamespace, labelSelector, fieldSelector);
  }

  Scope<GenericResource> metadataOnly() {
    return new Scope<>(client, type.metadataOnly(), namespace, labelSelector, fieldSelector);
  }

  Requests requests() {
    return new Requests(client, type.type());
  }

  /** Narrowed by further selectors, either of which may be empty. */
  Scope<T> selecting(String labels, String fields) {
    return new Scope<>(
        client, type, namespace, and(labelSelector, labels), and(fieldSelector, fields));
  }

  private static String and(String some, String more) {
    return some.isBlank() || more.isBlank() ? (some + more).strip() : some + "," + more;
  }

  /** The scope for a body, which may name its own namespace. */
  Scope<T> of(Map<String, ?> body) {
    String own = Trees.text(body, "metadata", "namespace");
    if (own.isEmpty() || !type.isNamespaced()) {
      return this;
    } else if (namespace != null && !namespace.isEmpty() && !namespace.equals(own)) {
      throw new IllegalArgumentException(
          "The " + type.kind() + " is in the namespace " + own + ", not in " + namespace + ".");
    }
    return in(own);
  }

  /** Whether the caller chose a namespace for a kind that has none. */
  boolean ignoresItsNamespace() {
    return !type.isNamespaced() && namespace != null && !namespace.isEmpty();
  }

  /** The namespace to list in; empty for all of them, or for a cluster-scoped kind. */
  String effectiveNamespace() {
    if (!type.isNamespaced()) {
      return ALL_NAMESPACES;
    }
    // After inAnyNamespace(), a client has none.
    return namespace != null ? namespace : Objects.toString(client.getNamespace(), ALL_NAMESPACES);
  }

  /** The path and query of a list request. */
  String list(Map<String, String> options) {
    return path(effectiveNamespace()) + selection(options);
  }

  /** A query string of the options and the selectors. */
  String selection(Map<String, String> options) {
    Map<String, String> all = new TreeMap<>(options);
    all.put("labelSelector", labelSelector);
    all.put("fieldSelector", fieldSelector);
    return query(all);
  }

  /** The path to create in. */
  String collection() {
    if (type.isNamespaced() && effectiveNamespace().isEmpty()) {
      throw needsNamespace();
    }
    return path(effectiveNamespace());
  }

  String object(String name) {
    return collection() + "/" + segment("name", name);
  }

  private String path(String inNamespace) {
    return ServedKind.root(type.apiVersion())
        + (inNamespace.isEmpty() ? "" : "/namespaces/" + segment("namespace", inNamespace))
        + "/"
        + segment("plural", type.plural());
  }

  /** A query string of the options that are not empty. */
  static String query(Map<String, String> options) {
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    new TreeMap<>(options)
        .forEach(
            (name, value) -> {
              if (!value.isEmpty()) {
                query.add(name + "=" + encode(value));
              }
            });
    return query.toString();
  }

  /**
   * Encodes one segment of a path. It refuses text that would make the URL name something else: a
   * delete with an empty name, for example, would go to the whole collection.
   */
  static String segment(String what, String text) {
    if (text.isEmpty()) {
      throw new IllegalArgumentException("The request needs a " + what + ".");
    } else if (text.equals(".") || text.equals("..") || text.contains("/") || text.contains("%")) {
      throw new IllegalArgumentException("\"" + text + "\" cannot be a " + what + ".");
    }
    return encode(text);
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }

  private IllegalArgumentException needsNamespace() {
    return new IllegalArgumentException(
        type.kind() + " is namespaced. Choose a namespace with inNamespace.");
  }
}
