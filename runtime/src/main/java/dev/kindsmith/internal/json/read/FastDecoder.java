package dev.kindsmith.internal.json.read;

import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.bind.StoredScalars;
import dev.kindsmith.internal.json.FieldPlan;
import dev.kindsmith.internal.json.LastValues;
import dev.kindsmith.internal.json.TypePlan;
import dev.kindsmith.internal.json.share.Dedup;
import dev.kindsmith.internal.json.share.Sharer;
import dev.kindsmith.internal.json.write.JsonWriting;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads a whole value straight from its bytes, with no tokens in between. It gives what {@link
 * JsonDecoder} would, or else declines all of it. The JsonDecoder then reads the same bytes through
 * Jackson, so every verdict on syntax, and every error's position, is Jackson's. Not thread-safe.
 */
final class FastDecoder {
  final Lexer text = new Lexer();

  private final ReadState state;
  private @Nullable FieldSetReader fieldSets;

  /** Only for a whole text, since a streamed one does not keep its earlier bytes. */
  private @Nullable LastValues last;

  FastDecoder(ReadState state) {
    this.state = state;
  }

  /** The object, or with no shape the JsonValue, that is all of the text; or null to decline. */
  @Nullable Object document(byte[] json, @Nullable Shape shape) {
    text.start(json, 0);
    last = json.length < LastValues.SHORTEST_TEXT ? null : new LastValues();
    try {
      Object whole = shape == null ? new JsonTree(value(null)) : object(shape);
      return text.peek() == 0 && text.position == json.length ? whole : null;
    } catch (Declined | Mismatch declined) {
      return null;
    }
  }

  /** Reads a list up to the bracket that opens its items, and gives the shape of those. */
  Shape listHead(Shape list) {
    TypePlan plan = TypePlan.of(list);
    text.expect('{');
    OpenObject object = state.openObject(list);
    for (; ; text.expect(',')) {
      FieldPlan field = text.takeField(plan);
      if (field == null) {
        otherField(plan, object);
      } else if (field.type.kind() != ValueKind.LIST) {
        object.put(list, field, guardedValue(field));
      } else {
        // Making a list checks its kind, which should fail before any item is handed out.
        object.preview(list, field);
        text.expect('[');
        state.openCollection();
        return field.type.element().shape();
      }
    }
  }

  Slotted object(Shape shape) {
    text.expect('{');
    return struct(TypePlan.of(shape));
  }

  private Slotted struct(TypePlan plan) {
    Shape shape = plan.shape;
    OpenObject object = state.openObject(shape);
    FieldPlan previous = null;
    for (boolean hasMore = !text.take('}'); hasMore; hasMore = text.hasMore('}')) {
      FieldPlan field = plan.likelyAfter(previous);
      if (field == null || !text.takeName(field.encodedName())) {
        field = text.takeField(plan);
        plan.noteOrder(previous, field);
      }
      if (field == null) {
        otherField(plan, object);
        continue;
      } else if (field.isOrdinaryString && text.peek() == '"') {
        object.put(shape, field, state.dedup.text(text.string(state.dedup)));
      } else if (field.isOrdinaryInteger && state.dedup.sharer == null && text.peek() != 'n') {
        object.put(shape, field, StoredScalars.fromNumber(field.type, text.number()));
      } else if (field.holdsStructs && state.dedup.sharer == null) {
        object.put(shape, field, last == null ? structs(field) : perhapsRepeated(field, last));
      } else {
        object.put(shape, field, field.isOrdinary ? value(field.type) : guardedValue(field));
      }
      previous = field;
    }
    return state.closeObject(object, shape);
  }

  /** As {@link #structs}, but the bytes of the field's last value give that value again. */
  private @Nullable Object perhapsRepeated(FieldPlan field, LastValues known) {
    byte[] bytes = text.bytes;
    int start = text.position;
    Object value = known.valueOf(field, state.depth);
    int earlier = known.startOf(field);
    int length = known.lengthOf(field);
    if (value != null
        && length <= bytes.length - start
        && Arrays.equals(bytes, earlier, earlier + length, bytes, start, start + length)) {
      text.position += length;
      known.repeatedAt(field, start);
    } else {
      value = structs(field);
      known.put(field, value, start, text.position);
    }
    return value;
  }

  /** An object or a list of them, without the choices that {@link #value} makes for each. */
  private @Nullable Object structs(FieldPlan field) {
    boolean isList = field.type.kind() == ValueKind.LIST;
    if (!text.take(isList ? '[' : '{')) {
      return value(field.type);
    }
    TypePlan plan = field.structPlan();
    if (!isList) {
      return struct(plan);
    }
    int mark = state.openCollection();
    for (boolean hasMore = !text.take(']'); hasMore; hasMore = text.hasMore(']')) {
      state.push(text.take('{') ? struct(plan) : value(field.type.element()));
    }
    return FrozenList.wrap(state.closeCollection(mark));
  }

  /** An unknown field, or a known one whose name is not plain. */
  private void otherField(TypePlan plan, OpenObject object) {
    String name = text.key(state.dedup);
    FieldPlan field = plan.field(name);
    if (field != null) {
      object.put(plan.shape, field, guardedValue(field));
    } else {
      object.putUnknown(plan.shape, name, plan.hidesUnknown ? unshared(null) : value(null));
    }
  }

  private @Nullable Object guardedValue(FieldPlan field) {
    return field.field.accept(state.isSecret(field) ? unshared(field.type) : value(field.type));
  }

  private @Nullable Object unshared(@Nullable Type type) {
    Dedup suspended = state.suspendDedup();
    Object value = value(type);
    state.resumeDedup(suspended);
    return value;
  }

  private @Nullable Object value(@Nullable Type type) {
    byte first = text.peek();
    Dedup dedup = state.dedup;
    if (first == '"' && (type == null || type.isPlainString)) {
      return dedup.text(text.string(dedup));
    } else if (first == 'n') {
      text.word("null");
      return dedup.literal(null);
    }
    return dedup.sharer == null
        ? unsharedValue(type, first)
        : sharedValue(type, first, dedup.sharer);
  }

  private @Nullable Object sharedValue(@Nullable Type type, byte first, Sharer sharer) {
    if (first == 't' || first == 'f' || (type != null && type.isSimple)) {
      return sharer.literal(unsharedValue(type, first));
    }
    long enclosing = sharer.open();
    int start = text.position;
    Object value = unsharedValue(type, first);
    if (first != '"' && first <= '9') {
      sharer.note(text.textFrom(start));
    }
    return sharer.close(enclosing, value);
  }

  private Object unsharedValue(@Nullable Type type, byte first) {
    ValueKind kind = type == null ? null : type.kind();
    if (kind == ValueKind.JSON) {
      return first == '{' || first == '['
          ? compact(first)
          : new JsonTree(unsharedValue(null, first));
    } else if (first == '{') {
      text.position++;
      if (type != null && (kind == ValueKind.STRUCT || kind == ValueKind.GENERIC_RESOURCE)) {
        return struct(TypePlan.of(type.shape()));
      }
      return map(elementOf(type, ValueKind.MAP));
    } else if (first == '[') {
      text.position++;
      return list(elementOf(type, ValueKind.LIST));
    }
    return scalar(type, first);
  }

  private static @Nullable Type elementOf(@Nullable Type type, ValueKind found) {
    if (type != null && type.kind() != found) {
      throw new Declined();
    }
    return type == null ? null : type.element();
  }

  private Object scalar(@Nullable Type type, byte first) {
    if (first == '"') {
      String string = state.dedup.text(text.string(state.dedup));
      return type == null ? string : state.dedup.parsed(type, string);
    } else if (first != 't' && first != 'f') {
      Number number = text.number();
      return type == null ? number : StoredScalars.fromNumber(type, number);
    } else if (type != null && type.kind() != ValueKind.BOOLEAN) {
      throw new Declined();
    }
    text.word(first == 't' ? "true" : "false");
    return first == 't';
  }

  private CompactJson compact(byte first) {
    CompactJson json = null;
    if (first == '{' && state.depth + ByteScanner.FIELD_SET_DEPTH < Limits.DEPTH) {
      fieldSets = fieldSets == null ? new FieldSetReader() : fieldSets;
      json = fieldSets.take(text, state.dedup != Dedup.NEVER);
    }
    if (json == null) {
      // The parts are only written out again, so they stay out of the pool.
      Dedup dedup = state.dedup;
      state.dedup = Dedup.NEVER;
      json = new CompactJson(JsonWriting.write(unsharedValue(null, first)));
      state.dedup = dedup;
    }
    return state.dedup.compact(json);
  }

  private Object list(@Nullable Type element) {
    int mark = state.openCollection();
    for (boolean hasMore = !text.take(']'); hasMore; hasMore = text.hasMore(']')) {
      state.push(value(element));
    }
    return FrozenList.wrap(state.closeCollection(mark));
  }

  private Object map(@Nullable Type element) {
    int mark = state.openCollection();
    state.keys.open();
    for (boolean hasMore = !text.take('}'); hasMore; hasMore = text.hasMore('}')) {
      state.pushKey(text.key(state.dedup.forKeys()));
      state.push(value(element));
    }
    state.keys.close();
    return FrozenMap.wrap(state.closeCollection(mark));
  }
}
