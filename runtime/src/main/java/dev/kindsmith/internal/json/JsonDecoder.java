package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.bind.StoredScalars;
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
  private final @Nullable Consumer<Object> itemSink;
  private final @Nullable ShortcutParser shortcuts;
  private @Nullable FastDecoder fast;
  private @Nullable JsonCapture capture;

  /** With a sink, the items of the list at the root go to it, and are left out of the result. */
  JsonDecoder(JsonInput input, ReadState state, @Nullable Consumer<Object> itemSink) {
    this.input = input;
    this.state = state;
    this.itemSink = itemSink;
    this.shortcuts = input instanceof ParserInput own ? own.shortcuts : null;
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
    FieldPlan field = isEntered ? currentField(plan, null) : nextField(plan, null);
    for (;
        field != null || input.current() == JsonToken.FIELD_NAME;
        field = nextField(plan, previous)) {
      if (field == null) {
        unknownField(plan, object);
      } else {
        if (isStreamed(field.type)) {
          // Making a list checks its kind, which should fail before any item is handed out.
          object.preview(shape, field);
        }
        object.put(shape, field, fieldValue(field));
        previous = field;
      }
    }
    return state.closeObject(object, shape);
  }

  private boolean isStreamed(@Nullable Type type) {
    return itemSink != null && state.depth == 1 && type != null && type.kind() == ValueKind.LIST;
  }

  /**
   * The next field of the open object; null if the current token is now its end or an unknown key.
   */
  private @Nullable FieldPlan nextField(TypePlan plan, @Nullable FieldPlan previous)
      throws IOException {
    FieldPlan expected = plan.likelyAfter(previous);
    return input.nextNameIs(expected) ? expected : currentField(plan, previous);
  }

  private @Nullable FieldPlan currentField(TypePlan plan, @Nullable FieldPlan previous)
      throws IOException {
    if (input.current() != JsonToken.FIELD_NAME) {
      return null;
    }
    FieldPlan field = plan.field(input.text());
    plan.noteOrder(previous, field);
    return field;
  }

  private void unknownField(TypePlan plan, OpenObject object) throws IOException {
    String name = input.text();
    Object value;
    try {
      value = plan.hidesUnknown ? unshared(null) : value(null, input.next());
    } catch (Mismatch mismatch) {
      throw mismatch.in(name);
    }
    object.putUnknown(plan.shape, name, value);
  }

  private @Nullable Object fieldValue(FieldPlan field) throws IOException {
    try {
      return field.field.accept(
          state.isSecret(field) ? unshared(field.type) : value(field.type, input.next()));
    } catch (Mismatch mismatch) {
      throw field.field.enclosing(mismatch);
    }
  }

  private @Nullable Object unshared(@Nullable Type type) throws IOException {
    Dedup suspended = state.suspendDedup();
    Object value = value(type, input.next());
    state.resumeDedup(suspended);
    return value;
  }

  /** The stored form of the value at the token; with no type, its plain form. */
  @Nullable Object value(@Nullable Type type, @Nullable JsonToken token) throws IOException {
    if (token == JsonToken.VALUE_STRING && (type == null || type.kind() == ValueKind.STRING)) {
      return text();
    } else if (token == null) {
      throw new Mismatch("the JSON ends too soon");
    } else if (token == JsonToken.VALUE_NULL) {
      return state.dedup.literal(null);
    } else if (shortcuts != null && token.isStructStart() && !isStreamed(type)) {
      fast = fast == null ? new FastDecoder(state) : fast;
      Object whole = shortcuts.takeWhole(fast, type);
      if (whole != null) {
        return whole;
      }
    }
    Sharer sharer = state.dedup.sharer;
    if (sharer == null) {
      return type == null ? plain(token) : typed(type, token);
    } else if (token.isBoolean() || (type != null && type.isSimple)) {
      return sharer.literal(type == null ? plain(token) : typed(type, token));
    }
    long enclosing = sharer.open();
    if (token.isNumeric()) {
      sharer.note(input.text());
    }
    return sharer.close(enclosing, type == null ? plain(token) : typed(type, token));
  }

  private Object typed(Type type, JsonToken token) throws IOException {
    ValueKind kind = type.kind();
    if (token == JsonToken.START_OBJECT) {
      if (kind == ValueKind.STRUCT || kind == ValueKind.GENERIC_RESOURCE) {
        return struct(TypePlan.of(type.shape()), false);
      } else if (kind == ValueKind.MAP) {
        return map(type.element());
      }
    } else if (token == JsonToken.START_ARRAY && kind == ValueKind.LIST) {
      return list(type.element(), isStreamed(type) ? itemSink : null);
    }
    if (kind == ValueKind.JSON) {
      return token.isStructStart() ? compact() : new JsonTree(plain(token));
    } else if (token == JsonToken.VALUE_STRING) {
      return StoredScalars.fromText(type, text());
    } else if (token.isNumeric()) {
      return StoredScalars.fromNumber(type, input.number(token));
    } else if (token.isBoolean() && kind == ValueKind.BOOLEAN) {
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
      case START_OBJECT -> map(null);
      case START_ARRAY -> list(null, null);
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

  private Object list(@Nullable Type element, @Nullable Consumer<Object> sink) throws IOException {
    int mark = state.openCollection();
    for (int index = 0; ; index++) {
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
      } else if (item != null) {
        sink.accept(item);
      }
    }
  }

  private Object map(@Nullable Type element) throws IOException {
    int mark = state.openCollection();
    state.keys.open();
    for (input.nextNameIs(null); input.current() == JsonToken.FIELD_NAME; input.nextNameIs(null)) {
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
