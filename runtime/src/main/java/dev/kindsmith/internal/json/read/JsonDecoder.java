package dev.kindsmith.internal.json.read;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.bind.StoredScalars;
import dev.kindsmith.internal.json.FieldPlan;
import dev.kindsmith.internal.json.TypePlan;
import dev.kindsmith.internal.json.share.Dedup;
import dev.kindsmith.internal.json.share.Sharer;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads one value from a parser's tokens, driven by field tables. Not thread-safe. */
final class JsonDecoder {
  private final JsonInput input;
  private final ReadState state;
  private final @Nullable ItemSink itemSink;
  private @Nullable JsonCapture capture;

  /**
   * Takes the items of the list at the root, which are then left out of the result.
   *
   * @param taken how many items were cut out of the text, where one null stands for them all
   */
  record ItemSink(Consumer<@Nullable Object> action, int taken) {}

  JsonDecoder(JsonInput input, ReadState state, @Nullable ItemSink itemSink) {
    this.input = input;
    this.state = state;
    this.itemSink = itemSink;
  }

  /** The object at the current token. Data binders may already be inside it. */
  Slotted root(Shape shape) throws IOException {
    JsonToken token = input.current();
    if (token != JsonToken.START_OBJECT
        && token != JsonToken.FIELD_NAME
        && token != JsonToken.END_OBJECT) {
      throw new Mismatch("expected an object, but found " + JsonInput.describe(token));
    }
    return struct(TypePlan.of(shape), token != JsonToken.START_OBJECT);
  }

  /** An object is already entered if its first key, or its end, is the current token. */
  private Slotted struct(TypePlan plan, boolean isEntered) throws IOException {
    Shape shape = plan.shape;
    OpenObject object = state.openObject(shape);
    FieldPlan previous = null;
    for (boolean isAtKey = isEntered; ; isAtKey = false) {
      FieldPlan field = plan.likelyAfter(previous);
      JsonToken token;
      if (isAtKey) {
        token = input.current();
      } else if (field != null && field.isOrdinaryString) {
        String text = input.nextText(field);
        if (text != null) {
          object.put(shape, field, state.dedup.text(text));
          previous = field;
          continue;
        }
        token = input.current();
      } else {
        token = input.nextMember(field);
      }
      if (token == JsonToken.END_OBJECT) {
        return state.closeObject(object, shape);
      } else if (token == JsonToken.FIELD_NAME) {
        field = plan.field(input.text());
        plan.noteOrder(previous, field);
      }
      if (field == null) {
        unknownField(plan, object);
      } else {
        if (isStreamed(field.type)) {
          // Making a list checks its kind, which should fail before any item is handed out.
          object.preview(shape, field);
        }
        object.put(shape, field, fieldValue(field, token));
        previous = field;
      }
    }
  }

  private boolean isStreamed(@Nullable Type type) {
    return itemSink != null && state.depth == 1 && type != null && type.kind() == ValueKind.LIST;
  }

  private void unknownField(TypePlan plan, OpenObject object) throws IOException {
    String name = input.text();
    Object value;
    try {
      value = plan.hidesUnknown ? unshared(null, input.next()) : value(null, input.next());
    } catch (Mismatch mismatch) {
      throw mismatch.in(name);
    }
    object.putUnknown(plan.shape, name, value);
  }

  /** The token is the field's key, or already the first of its value. */
  private @Nullable Object fieldValue(FieldPlan field, @Nullable JsonToken token)
      throws IOException {
    try {
      JsonToken first = token == JsonToken.FIELD_NAME ? input.next() : token;
      if (field.isOrdinary) {
        return value(field.type, first);
      }
      return field.field.accept(
          state.isSecret(field) ? unshared(field.type, first) : value(field.type, first));
    } catch (Mismatch mismatch) {
      throw field.field.enclosing(mismatch);
    }
  }

  private @Nullable Object unshared(@Nullable Type type, @Nullable JsonToken token)
      throws IOException {
    Dedup suspended = state.suspendDedup();
    Object value = value(type, token);
    state.resumeDedup(suspended);
    return value;
  }

  /**
   * The stored form of the value at the token; with no type, its plain form. It enters lists and
   * objects itself, because a frame more for each level would overflow a stack within the limit.
   */
  @Nullable Object value(@Nullable Type type, @Nullable JsonToken token) throws IOException {
    if (token == JsonToken.VALUE_STRING && (type == null || type.isPlainString)) {
      return text();
    } else if (token != JsonToken.START_OBJECT && token != JsonToken.START_ARRAY) {
      return scalar(type, token);
    }
    Sharer sharer = state.dedup.sharer;
    long enclosing = sharer == null ? 0 : sharer.open();
    boolean isObject = token == JsonToken.START_OBJECT;
    Object value;
    if (type == null) {
      value = isObject ? map(null) : list(null, null);
    } else if (isObject
        && (type.kind() == ValueKind.STRUCT || type.kind() == ValueKind.GENERIC_RESOURCE)) {
      value = struct(TypePlan.of(type.shape()), false);
    } else if (!isObject && type.kind() == ValueKind.LIST) {
      value = list(type.element(), isStreamed(type) ? itemSink : null);
    } else if (isObject && type.kind() == ValueKind.MAP) {
      value = map(type.element());
    } else if (type.kind() == ValueKind.JSON) {
      value = compact();
    } else {
      throw StoredScalars.wrongType(type, JsonInput.describe(token));
    }
    return sharer == null ? value : sharer.close(enclosing, value);
  }

  private @Nullable Object scalar(@Nullable Type type, @Nullable JsonToken token)
      throws IOException {
    if (token == null) {
      throw new Mismatch("the JSON ends too soon");
    } else if (token == JsonToken.VALUE_NULL) {
      return state.dedup.literal(null);
    }
    Sharer sharer = state.dedup.sharer;
    if (sharer == null || token.isBoolean() || (type != null && type.isSimple)) {
      return state.dedup.literal(type == null ? plain(token) : typed(type, token));
    }
    long enclosing = sharer.open();
    if (token.isNumeric()) {
      sharer.note(input.text());
    }
    return sharer.close(enclosing, type == null ? plain(token) : typed(type, token));
  }

  private Object typed(Type type, JsonToken token) throws IOException {
    if (type.kind() == ValueKind.JSON) {
      return new JsonTree(plain(token));
    } else if (token == JsonToken.VALUE_STRING) {
      return StoredScalars.fromText(type, text());
    } else if (token.isNumeric()) {
      return StoredScalars.fromNumber(type, input.number(token));
    } else if (token.isBoolean() && type.kind() == ValueKind.BOOLEAN) {
      return token == JsonToken.VALUE_TRUE;
    }
    throw StoredScalars.wrongType(type, JsonInput.describe(token));
  }

  private Object plain(JsonToken token) throws IOException {
    return switch (token) {
      case VALUE_STRING -> text();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> input.number(token);
      case VALUE_TRUE -> true;
      case VALUE_FALSE -> false;
      default ->
          throw new Mismatch("expected a JSON value, but found " + JsonInput.describe(token));
    };
  }

  private String text() throws IOException {
    return state.dedup.text(input.text());
  }

  private CompactJson compact() throws IOException {
    capture = capture == null ? new JsonCapture(input, state.keys) : capture;
    return state.dedup.compact(capture.take(state.depth));
  }

  private Object list(@Nullable Type element, @Nullable ItemSink sink) throws IOException {
    int mark = state.openCollection();
    for (int index = sink == null ? 0 : Math.max(0, sink.taken() - 1); ; index++) {
      Object item;
      try {
        JsonToken token = input.next();
        if (token == JsonToken.END_ARRAY) {
          return FrozenList.wrap(state.closeCollection(mark));
        }
        item = value(element, token);
      } catch (Mismatch mismatch) {
        throw mismatch.in(index);
      }
      if (sink == null) {
        state.push(item);
      } else if (index >= sink.taken()) {
        sink.action().accept(item);
      }
    }
  }

  private Object map(@Nullable Type element) throws IOException {
    int mark = state.openCollection();
    state.keys.open();
    while (input.nextMember(null) == JsonToken.FIELD_NAME) {
      String key = input.text();
      state.pushKey(key);
      try {
        state.push(value(element, input.next()));
      } catch (Mismatch mismatch) {
        throw mismatch.in(key);
      }
    }
    state.keys.close();
    return FrozenMap.wrap(state.closeCollection(mark));
  }
}
