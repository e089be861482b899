package dev.kindsmith.fabric8;

import dev.kindsmith.K8sList;
import dev.kindsmith.K8sObject;
import dev.kindsmith.meta.v1.ListMeta;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Fetches a list page by page, compressed. */
record Pages<T extends K8sObject>(Scope<T> scope, Decoder<T> decoder) {
  static final int SIZE = 500;

  /** The whole list, in one request if its pages expire before the last has come. */
  Decoder.Page<T> all() {
    try {
      List<Entry<T>> entries = new ArrayList<>();
      for (String token = ""; ; ) {
        Decoder.Page<T> page = decoder.page(fetch(Integer.toString(SIZE), token));
        entries.addAll(page.entries());
        token = next(page.metadata());
        if (token.isEmpty()) {
          return new Decoder.Page<>(page.metadata(), entries);
        }
      }
    } catch (StatusException.Expired tooSlow) {
      return decoder.page(fetch("", ""));
    }
  }

  Stream<K8sList<T>> stream(int size) {
    String limit = Integer.toString(size);
    return Stream.iterate(
        decoder.list(fetch(limit, "")),
        Objects::nonNull,
        last -> {
          String token = next(last.metadata());
          return token.isEmpty() ? null : decoder.list(fetch(limit, token));
        });
  }

  private static String next(ListMeta page) {
    return page.continue_().orElse("");
  }

  /** A page past the limit is asked for again as it is, so large objects can still be listed. */
  private byte[] fetch(String limit, String token) {
    String path = scope.list(Map.of("limit", limit, "continue", token));
    try {
      return fetchAs(path, "gzip");
    } catch (Gzip.TooLargeException tooLarge) {
      return fetchAs(path, "identity");
    }
  }

  private byte[] fetchAs(String path, String encoding) {
    Map<String, String> headers =
        Map.of("Accept", scope.type().mediaType(true), "Accept-Encoding", encoding);
    return Gzip.body(Requests.join(scope.requests().get(path, headers)));
  }
}
