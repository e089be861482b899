package dev.kindsmith.internal.json.read;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.json.read.KnownKeys.KnownKey;
import dev.kindsmith.internal.json.write.BufferOutput;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks an object or array as the decoder would, and writes it again as compact UTF-8. */
final class JsonCapture {
  private static final int USUAL_LENGTH = 2048;

  private final JsonInput input;
  private final OpenKeys keys;
  private final BufferOutput out = new BufferOutput(USUAL_LENGTH);
  private KnownKeys known = new KnownKeys();

  JsonCapture(JsonInput input, OpenKeys keys) {
    this.input = input;
    this.keys = keys;
  }

  /** Consumes the value that the parser has just opened. */
  CompactJson take(int depth) throws IOException {
    out.clear();
    known = known.isFull() ? new KnownKeys() : known;
    value(input.current(), known.nextRoot(), depth);
    return known.finish(out);
  }

  private void value(@Nullable JsonToken token, KnownKey owner, int depth) throws IOException {
    if (token == JsonToken.START_OBJECT) {
      object(owner, Limits.deeper(depth));
    } else if (token == JsonToken.START_ARRAY) {
      int inner = Limits.deeper(depth);
      out.open(false);
      for (JsonToken item = input.next(); item != JsonToken.END_ARRAY; item = input.next()) {
        value(item, owner, inner);
      }
      out.close(false);
    } else {
      scalar(token);
    }
  }

  /** As long as the keys are those of an earlier object, none can be a repeat. */
  private void object(KnownKey owner, int depth) throws IOException {
    KnownKey[] expected = owner.members;
    out.open(true);
    for (int matched = 0; ; matched++) {
      KnownKey key = KnownKeys.guess(expected, matched);
      JsonToken token;
      if (key == null || key.members.length > 0) {
        token = input.nextMember(key);
      } else {
        // With a call of their own for the commonest members, a read is 4% faster.
        token = input.nextMember(key);
        if (token == JsonToken.START_OBJECT) {
          likelyEmpty(key, Limits.deeper(depth));
          continue;
        }
      }
      if (token == JsonToken.END_OBJECT) {
        break;
      } else if (key == null || token == JsonToken.FIELD_NAME) {
        otherMembers(owner, expected, matched, depth);
        break;
      }
      out.name(key);
      value(token, key, depth);
    }
    out.close(true);
  }

  /** A member whose object is open, and has never had a key. */
  private void likelyEmpty(KnownKey key, int depth) throws IOException {
    if (input.nextMember(null) == JsonToken.END_OBJECT) {
      out.emptyMember(key);
    } else {
      out.name(key);
      out.open(true);
      otherMembers(key, key.members, 0, depth);
      out.close(true);
    }
  }

  /**
   * The rest of an object, from a key that was not expected. It enters an object itself, because a
   * frame more for each level would overflow a stack within the limit.
   */
  private void otherMembers(KnownKey owner, KnownKey[] expected, int matched, int depth)
      throws IOException {
    List<KnownKey> members = openKeys(expected, matched);
    do {
      KnownKey key = takeKey(members, expected);
      JsonToken token = input.next();
      if (token == JsonToken.START_OBJECT) {
        object(key, Limits.deeper(depth));
      } else {
        value(token, key, depth);
      }
    } while (input.nextMember(null) == JsonToken.FIELD_NAME);
    keys.close();
    if (known.isLearning()) {
      owner.members = members.toArray(new KnownKey[0]);
    }
  }

  /** This and {@link #takeKey} are methods of their own to keep the recursion's frames small. */
  private List<KnownKey> openKeys(KnownKey[] expected, int matched) {
    List<KnownKey> members = new ArrayList<>();
    keys.open();
    for (int i = 0; i < matched; i++) {
      keys.add(expected[i].wireName());
      members.add(expected[i]);
    }
    return members;
  }

  private KnownKey takeKey(List<KnownKey> members, KnownKey[] expected) throws IOException {
    String name = input.text();
    keys.add(name);
    KnownKey key =
        known.find(name, members.size() < expected.length ? expected[members.size()] : null);
    members.add(key);
    out.name(name);
    return key;
  }

  private void scalar(@Nullable JsonToken token) throws IOException {
    if (token == null || token == JsonToken.VALUE_EMBEDDED_OBJECT) {
      throw new Mismatch("expected a JSON value, but found " + JsonInput.describe(token));
    } else if (token == JsonToken.VALUE_STRING) {
      out.string(input.text());
    } else if (token.isNumeric()) {
      out.literal(input.number(token));
    } else {
      out.literal(token.isBoolean() ? (Object) (token == JsonToken.VALUE_TRUE) : null);
    }
  }
}
