package dev.kindsmith.testing.internal.request;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A request's path and query, decoded. Of a repeated parameter the first value counts. */
public record RequestTarget(List<String> segments, Map<String, String> query) {
  public static RequestTarget parse(String target) {
    String[] halves = target.split("\\?", 2);
    Map<String, String> query = new HashMap<>();
    for (String parameter : halves.length > 1 ? halves[1].split("&", -1) : new String[0]) {
      String[] pair = parameter.split("=", 2);
      query.putIfAbsent(decode(pair[0]), pair.length > 1 ? decode(pair[1]) : "");
    }
    // Only in a query is a plus a space.
    List<String> segments =
        Stream.of(halves[0].replace("+", "%2B").split("/", -1))
            .filter(segment -> !segment.isEmpty())
            .map(RequestTarget::decode)
            .toList();
    return new RequestTarget(segments, query);
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw new ApiError(400, "The request's URL has a malformed escape.");
    }
  }
}
