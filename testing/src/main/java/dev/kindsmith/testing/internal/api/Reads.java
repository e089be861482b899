package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.AnswerForm;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import dev.kindsmith.testing.internal.request.ObjectFilter;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Get, list and watch. */
record Reads(ObjectStore store, HostedKinds kinds) {
  /** The object that the call names, in the call's version, or null. */
  @Nullable Map<String, @Nullable Object> find(ApiCall call) {
    Map<String, @Nullable Object> stored = store.get(call.key());
    return stored == null ? null : kinds.convert(stored, call.kind());
  }

  Map<String, @Nullable Object> get(ApiCall call) {
    Map<String, @Nullable Object> object = find(call);
    if (object == null) {
      throw ApiError.notFound(call.kind(), call.name());
    }
    return object;
  }

  /** The objects that the call selects now. */
  List<Map<String, @Nullable Object>> select(ApiCall call) {
    return select(call, new ObjectFilter(call), store.version(), "").toList();
  }

  private Stream<Map<String, @Nullable Object>> select(
      ApiCall call, ObjectFilter filter, long version, String after) {
    return store
        .scan(call.kind().resource(), call.namespace(), after, version)
        .map(stored -> kinds.convert(stored, call.kind()))
        .filter(filter::matches);
  }

  /** The object for a GET, which may ask for a version that is no older than one it names. */
  Map<String, @Nullable Object> read(ApiCall call) {
    knownVersion(call);
    return get(call);
  }

  /**
   * One page, each of whose objects is also passed on. All the pages of a list show the objects as
   * they were at its first.
   */
  Map<String, @Nullable Object> list(
      ApiCall call, AnswerForm form, Consumer<Map<String, @Nullable Object>> each) {
    ObjectFilter filter = new ObjectFilter(call);
    Page page = firstOrNextPage(call);
    if (page.version() < store.oldestVersion()) {
      throw new ApiError(410, "The resourceVersion for the provided list is too old.");
    }
    long limit = call.number("limit");
    List<Map<String, @Nullable Object>> objects =
        select(call, filter, page.version(), page.after())
            .limit(limit > 0 && limit < Long.MAX_VALUE ? limit + 1 : Long.MAX_VALUE)
            .toList();
    Map<String, @Nullable Object> metadata =
        Bodies.present("resourceVersion", Long.toString(page.version()));
    if (limit > 0 && limit < objects.size()) {
      String last = call.kind().keyOf(objects.get((int) limit - 1)).position();
      long remaining = filter.hasSelectors() ? Page.UNCOUNTED : count(call, page) - limit;
      metadata.put("continue", new Page(page.version(), remaining, last).token());
      if (!filter.hasSelectors()) {
        metadata.put("remainingItemCount", remaining);
      }
      objects = objects.subList(0, (int) limit);
    }
    objects.forEach(each);
    return form.list(call.kind(), metadata, objects);
  }

  private long count(ApiCall call, Page page) {
    return page.remaining() != Page.UNCOUNTED
        ? page.remaining()
        : store
            .scan(call.kind().resource(), call.namespace(), page.after(), page.version())
            .count();
  }

  private Page firstOrNextPage(ApiCall call) {
    call.requireOneOf("ListOptions", "resourceVersionMatch", "", "Exact", "NotOlderThan");
    String match = call.parameter("resourceVersionMatch");
    long asked = knownVersion(call);
    if (!match.isEmpty()
        && (call.parameter("resourceVersion").isEmpty() || (match.equals("Exact") && asked == 0))) {
      throw ApiError.invalidOption(
          "ListOptions", "resourceVersionMatch", Reason.FORBIDDEN, "needs a resourceVersion");
    } else if (call.parameter("continue").isEmpty()) {
      boolean isExact = match.isEmpty() ? call.number("limit") > 0 : match.equals("Exact");
      return new Page(isExact && asked > 0 ? asked : store.version(), Page.UNCOUNTED, "");
    } else if (asked != 0) {
      throw new ApiError(400, "specifying resource version is not allowed when using continue");
    }
    return Page.of(call.parameter("continue"));
  }

  /** The version that the call names, or 0. */
  private long knownVersion(ApiCall call) {
    long asked = call.number("resourceVersion");
    if (asked > store.version()) {
      String problem = "Too large resource version";
      throw new ApiError(
              504, "Timeout: " + problem + ": " + asked + ", current: " + store.version())
          .because("ResourceVersionTooLarge", "", problem);
    }
    return asked;
  }

  /** A watch, from the version that the call names, or else from the objects that there are. */
  WatchStream watch(ApiCall call, AnswerForm form) {
    long from = call.number("resourceVersion");
    boolean marksTheStart = call.flag("sendInitialEvents");
    boolean sendsState = call.query().containsKey("sendInitialEvents") ? marksTheStart : from == 0;
    long start = sendsState || from == 0 ? store.version() : from;
    WatchStream stream = new WatchStream(call, form, this, start);
    if (sendsState) {
      select(call).forEach(object -> stream.send("ADDED", object));
    }
    if (marksTheStart && call.flag("allowWatchBookmarks")) {
      stream.sendEndOfState();
    }
    if (start < store.oldestVersion()) {
      stream.fail(
          new ApiError(
              410, "too old resource version: " + from + " (" + store.oldestVersion() + ")"));
    } else {
      store.since(start).forEach(stream);
      store.subscribe(stream);
    }
    return stream;
  }

  /** The objects after a position, at a version. Their number is carried from page to page. */
  private record Page(long version, long remaining, String after) {
    static final long UNCOUNTED = -1;

    static Page of(String token) {
      try {
        String[] parts =
            new String(Base64.getUrlDecoder().decode(token), StandardCharsets.UTF_8).split(" ", 3);
        return new Page(Long.parseLong(parts[0]), Long.parseLong(parts[1]), parts[2]);
      } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
        throw new ApiError(400, "invalid continue token");
      }
    }

    String token() {
      byte[] text = (version + " " + remaining + " " + after).getBytes(StandardCharsets.UTF_8);
      return Base64.getUrlEncoder().withoutPadding().encodeToString(text);
    }
  }
}
