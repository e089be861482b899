package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.bind.StoredScalars;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Secrecy;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads one value from a parser's tokens, driven by field tables. Not thread-safe. */
final class JsonDecoder {
  private final JsonInput input;
  private final @Nullable ShortcutParser shortcuts;
  private final OpenKeys keys = new OpenKeys();
  private final OpenItems items = new OpenItems();
  private @Nullable OpenObject[] objects = new OpenObject[8];
  private int objectDepth;
  private int depth;
  private Dedup dedup;
  private @Nullable Consumer<Object> itemSink;

  /**
   * Whether the pool outlives the read, and the object's annotations may hold a copy of a secret.
   */
  private boolean guardsAnnotations;

  /** With a pool, objects, lists and maps are shared through it, as well as strings. */
  JsonDecoder(JsonInput input, @Nullable Pool pool) {
    this.input = input;
    this.shortcuts = input instanceof ParserInput own ? Parsers.shortcutsOf(own.parser) : null;
    this.dedup = new Dedup(pool);
  }

  /** Hands the items of the list at the root to the sink, and leaves them out of the result. */
  void streamItemsTo(Consumer<Object> sink) {
    this.itemSink = sink;
  }

  /** The object at the current token. Data binders may already be inside it. */
  Slotted root(Shape shape) throws IOException {
    guardsAnnotations = dedup.sharer != null && Secrecy.mayHoldSecrets(shape);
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
    OpenObject object = open(shape);
    FieldPlan previous = null;
    FieldPlan field = isEntered ? currentField(plan, null) : nextField(plan, null);
    for (;
        field != null || input.current() == JsonToken.FIELD_NAME;
        field = nextField(plan, previous)) {
      if (field == null) {
        String name = input.text();
        object.putUnknown(
            shape, name, plan.hidesUnknown ? unshared(null, name) : member(null, name, null));
      } else {
        if (itemSink != null && depth == 1 && field.kind == ValueKind.LIST) {
          // Making a list checks its kind, which should fail before any item is handed out.
          object.preview(shape, field);
        }
        object.put(shape, field, fieldValue(field));
        previous = field;
      }
    }
    depth--;
    objectDepth--;
    return object.finish(shape);
  }

  private OpenObject open(Shape shape) {
    depth = Limits.deeper(depth);
    if (objectDepth == objects.length) {
      objects = Arrays.copyOf(objects, 2 * objectDepth);
    }
    OpenObject object = objects[objectDepth];
    if (object == null) {
      object = new OpenObject();
      objects[objectDepth] = object;
    }
    objectDepth++;
    object.start(shape);
    return object;
  }

  /**
   * The next field of the open object; null if the current token is now its end or an unknown key.
   */
  private @Nullable FieldPlan nextField(TypePlan plan, @Nullable FieldPlan previous)
      throws IOException {
    if (shortcuts != null) {
      if (shortcuts.takeEnd(/* ofObject= */ true)) {
        return null;
      }
      FieldPlan seen = shortcuts.peekField(plan, previous);
      if (seen != null) {
        return seen;
      }
    }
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

  private @Nullable Object fieldValue(FieldPlan field) throws IOException {
    if (field.isSimple && shortcuts != null) {
      Object value = shortcuts.takeSimpleValue(field.kind, dedup.pool);
      if (value != null) {
        return dedup.simple(value);
      }
    }
    try {
      boolean isSecret = field.isSensitive || (guardsAnnotations && field.isAnnotations);
      return field.field.accept(
          isSecret ? unshared(field.field.type(), null) : value(field.field.type(), firstToken()));
    } catch (Mismatch mismatch) {
      throw field.field.enclosing(mismatch);
    }
  }

  /** The first token of the value of the field that {@link #nextField} gave. */
  private @Nullable JsonToken firstToken() throws IOException {
    if (shortcuts != null && shortcuts.hasPeeked()) {
      JsonToken first = shortcuts.takePeekedValue();
      if (first != null) {
        return first;
      }
      // The name is still unread, and Jackson takes it together with a number or a literal.
      input.next();
    }
    return input.next();
  }

  /**
   * A value that must not outlive its object in a pool, alone or inside its parents.
   *
   * @param unknownName the name of an unknown field, or null for a field that has a type
   */
  private @Nullable Object unshared(@Nullable Type type, @Nullable String unknownName)
      throws IOException {
    Dedup suspended = dedup;
    dedup = Dedup.NEVER;
    Object value =
        unknownName == null ? value(type, firstToken()) : member(null, unknownName, null);
    dedup = suspended;
    if (suspended.sharer != null) {
      suspended.sharer.exclude();
    }
    return value;
  }

  /** The stored form of the value at the token; with no type, its plain form. */
  @Nullable Object value(@Nullable Type type, @Nullable JsonToken token) throws IOException {
    if (token == JsonToken.VALUE_STRING && (type == null || type.kind() == ValueKind.STRING)) {
      return text();
    } else if (token == null) {
      throw new Mismatch("the JSON ends too soon");
    } else if (token == JsonToken.VALUE_NULL) {
      return dedup.simple(null);
    }
    Sharer sharer = dedup.sharer;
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
      return list(type.element(), depth == 1 ? itemSink : null);
    }
    if (kind == ValueKind.JSON) {
      return token.isStructStart() ? compact(token) : new JsonTree(plain(token));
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
    String text = shortcuts == null ? null : shortcuts.takeAsciiString(dedup.pool);
    return dedup.text(text != null ? text : input.text());
  }

  private CompactJson compact(JsonToken token) throws IOException {
    byte[] utf8 = null;
    if (shortcuts != null
        && token == JsonToken.START_OBJECT
        && depth + ByteScanner.FIELD_SET_DEPTH < Limits.DEPTH) {
      utf8 = shortcuts.takeFieldSet();
    }
    if (utf8 == null) {
      utf8 = JsonCapture.capture(input, keys, depth);
    }
    if (dedup.sharer != null) {
      dedup.sharer.note(utf8);
    }
    return new CompactJson(utf8);
  }

  private Object list(@Nullable Type element, @Nullable Consumer<Object> sink) throws IOException {
    depth = Limits.deeper(depth);
    int mark = items.mark();
    for (int index = 0; ; index++) {
      Object item;
      try {
        JsonToken token = nextItem();
        if (token == JsonToken.END_ARRAY) {
          depth--;
          return FrozenList.wrap(items.pop(mark));
        }
        item = value(element, token);
      } catch (Mismatch mismatch) {
        throw mismatch.in(index);
      }
      if (sink == null) {
        items.push(item);
      } else if (item != null) {
        sink.accept(item);
      }
    }
  }

  private @Nullable JsonToken nextItem() throws IOException {
    if (shortcuts == null) {
      return input.next();
    } else if (shortcuts.takeEnd(/* ofObject= */ false)) {
      return JsonToken.END_ARRAY;
    }
    JsonToken first = shortcuts.takeItem();
    return first != null ? first : input.next();
  }

  private Object map(@Nullable Type element) throws IOException {
    depth = Limits.deeper(depth);
    int mark = items.mark();
    keys.open();
    while (shortcuts == null || !shortcuts.takeEnd(/* ofObject= */ true)) {
      String taken = shortcuts == null ? null : shortcuts.takeKeyOfString();
      String key = taken != null ? taken : nextKey();
      if (key == null) {
        break;
      }
      keys.add(key);
      if (dedup.sharer != null) {
        dedup.sharer.note(key);
      }
      items.push(key);
      items.push(member(element, key, taken == null ? null : JsonToken.VALUE_STRING));
    }
    keys.close();
    depth--;
    return FrozenMap.wrap(items.pop(mark));
  }

  /** The next key of a map, or null at its end. */
  private @Nullable String nextKey() throws IOException {
    input.nextNameIs(null);
    return input.current() == JsonToken.FIELD_NAME ? input.text() : null;
  }

  /** The value under a key. Its first token is null if that is yet to be read. */
  private @Nullable Object member(@Nullable Type type, String key, @Nullable JsonToken first)
      throws IOException {
    try {
      return value(type, first != null ? first : input.next());
    } catch (Mismatch mismatch) {
      throw mismatch.in(key);
    }
  }
}
