package dev.kindsmith.pulumi.internal;

import com.pulumi.core.Output;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.bind.DeclaredValues;
import dev.kindsmith.internal.bind.DeletionMarks;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Mismatch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns inputs into what Pulumi's serializer takes: maps, lists and scalars, with each Output left
 * where it stood. One sender checks all that is known at one time; an Output's value gets another.
 */
public final class Sender {
  /** The key by which Pulumi marks a map as a secret, an asset or a resource. */
  private static final String SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";

  /** The text by which Pulumi marks a value as unknown. */
  private static final String UNKNOWN_TEXT = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

  private final boolean patch;
  private final List<String> missing = new ArrayList<>();

  private Sender(boolean patch) {
    this.patch = patch;
  }

  /**
   * A resource's properties by wire name.
   *
   * @param owner the class that messages name
   * @param carried the wire names that Pulumi will read
   */
  public static Map<String, Object> properties(
      String owner, Fields fields, boolean patch, Set<String> carried) {
    Place root = Place.root(owner);
    Shape shape = fields.shape();
    Map<Object, @Nullable Object> values = fields.copy();
    values.putAll(Plain.asMap(shape.blank()));
    Sender sender = new Sender(patch);
    Map<String, Object> properties = sender.object(root, shape, values);
    for (String name : properties.keySet()) {
      if (!carried.contains(name)) {
        Place place = root.member(shape, name);
        throw place.error(whyNotCarried(name, place));
      }
    }
    sender.checkComplete(root);
    if (!patch) {
      KnownValues.checkWhole(root, shape, values);
    }
    return properties;
  }

  private static String whyNotCarried(String name, Place place) {
    if (name.equals("status") || place.has(Facet.READ_ONLY)) {
      return "this is an output only, so leave it unset";
    }
    return Receiver.isReserved(name)
        ? "Pulumi cannot carry a top-level field of this name"
        : "Pulumi carries only the top-level fields that this class was generated with";
  }

  private void checkComplete(Place place) {
    if (!missing.isEmpty()) {
      throw new MissingFieldException(
          String.format(
              "%s: missing required %s %s",
              place.owner(), missing.size() == 1 ? "field" : "fields", String.join(", ", missing)),
          missing);
    }
  }

  /** What to send for a value; null for nothing, or in a list for a null. */
  private @Nullable Object send(Place place, @Nullable Object given) {
    Object value = Tree.open(given);
    if (value instanceof Output<?> later) {
      // Pulumi would send a secret null rather than nothing, so only a value regains its secrecy.
      return later
          .asPlaintext()
          .apply(
              known -> {
                Output<Object> sent = new Sender(patch).resolved(place, known);
                return isAbsent(known) ? sent : later.apply(unused -> sent);
              });
    } else if (value == null) {
      checkNull(place);
      return null;
    }
    Object sent = known(place, value);
    return place.has(Facet.SENSITIVE) ? Output.ofSecret(sent) : sent;
  }

  @SuppressWarnings("unchecked") // An Output is only ever read.
  private Output<Object> resolved(Place place, @Nullable Object known) {
    Object sent = null;
    if (!isAbsent(known)) {
      sent = send(place, known);
    } else if (!place.isField()) {
      checkNull(place);
    } else {
      checkUnset(place);
    }
    checkComplete(place);
    return sent instanceof Output<?> secret ? (Output<Object>) secret : Output.ofNullable(sent);
  }

  private static boolean isAbsent(@Nullable Object known) {
    return known == null || known.equals(Optional.empty());
  }

  private void checkUnset(Place place) {
    if (!patch && place.isField() && place.has(Facet.REQUIRED) && !place.has(Facet.READ_ONLY)) {
      missing.add(place.text());
    }
  }

  /** Pulumi keeps the nulls in a list, and drops those in a map. */
  private void checkNull(Place place) {
    boolean isData = place.isUntyped() || place.has(Facet.NULLABLE);
    if (place.isItem()) {
      if (!isData) {
        throw place.error("this list cannot hold a null");
      }
    } else if (patch) {
      throw place.error(
          "Pulumi drops nulls, so it cannot carry a removal. Leave the field out instead, which"
              + " removes it if only this patch owned it");
    } else if (isData || !place.isField()) {
      throw place.error("Pulumi drops nulls, so it cannot carry this one. Leave it out instead");
    } else {
      // A server would drop this null too.
      checkUnset(place);
    }
  }

  private Object known(Place place, Object value) {
    if (!patch && place.has(Facet.PARTIAL)) {
      return new Sender(true).known(place, value);
    }
    Map<?, ?> entries = Tree.entries(place.schema(), value);
    if (entries != null
        && (place.isUntyped() || place.is(ValueKind.MAP) || place.shape() != null)) {
      // In free-form JSON, only the value itself knows which of its fields are sensitive.
      if (value instanceof Slotted object) {
        Shape own = Slots.shape(object);
        Sender sender = own.variant() == Variant.PATCH && !patch ? new Sender(true) : this;
        return sender.object(place, own.as(Variant.OUTPUT), entries);
      }
      if (!patch) {
        KnownValues.checkSize(place, entries);
      }
      return object(place, value instanceof Tree input ? input.shape : place.shape(), entries);
    } else if (value instanceof Collection<?> items
        && (place.isUntyped() || place.is(ValueKind.LIST))) {
      if (!patch) {
        KnownValues.checkSize(place, items);
      }
      List<@Nullable Object> sent = new ArrayList<>();
      DeclaredValues.inOrder(items).forEach(item -> sent.add(send(place.item(sent.size()), item)));
      return sent;
    }
    return scalar(place, value);
  }

  private Map<String, Object> object(Place place, @Nullable Shape shape, Map<?, ?> entries) {
    Map<String, Object> sent = new LinkedHashMap<>();
    for (Field field : shape == null ? List.<Field>of() : shape.fields()) {
      if (field.type().has(Facet.REQUIRED) && !entries.containsKey(field.wireName())) {
        checkUnset(place.member(shape, field.wireName()));
      }
    }
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      String key = key(place, entry.getKey());
      if (shape != null && DeletionMarks.isKey(key)) {
        throw place.error(
            "Pulumi applies, so it cannot carry the deletion of an item. Leave the item out instead");
      }
      Object value = send(place.member(shape, key), entry.getValue());
      if (value != null) {
        sent.put(key, SecretFields.isSecretBySight(place, entries, key) ? secret(value) : value);
      }
    }
    return sent;
  }

  private static Object secret(Object value) {
    return value instanceof Output<?> later ? later.asSecret() : Output.ofSecret(value);
  }

  static String key(Place map, @Nullable Object given) {
    if (!(given instanceof String key)) {
      throw map.error("expected a map with string keys");
    } else if (key.equals(SIGNATURE_KEY)) {
      throw map.error("Pulumi keeps the key " + key + " for itself");
    }
    return key;
  }

  static Object scalar(Place place, Object value) {
    Object plain;
    try {
      plain =
          Plain.view(
              place.isUntyped()
                  ? value
                  : PlainDecoder.KEEPING_NULLS.value(Type.at(place.schema()), value, 0));
    } catch (Mismatch mismatch) {
      throw place.error(mismatch);
    }
    KnownValues.checkScalar(place, Objects.requireNonNull(plain));
    if (UNKNOWN_TEXT.equals(plain)) {
      throw place.error("Pulumi would take this text for an unknown value");
    }
    return plain instanceof Number number
        ? Numbers.send(number, place)
        : Objects.requireNonNull(plain);
  }
}
