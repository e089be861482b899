package dev.kindsmith.internal.databind;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.kindsmith.internal.json.Json;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;

/** Lets a plain Jackson 2 mapper write generated objects. */
public final class PackedSerializer extends JsonSerializer<Slotted> {
  @Override
  public void serialize(Slotted value, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    try {
      Json.write(value, out);
    } catch (Mismatch mismatch) {
      throw JsonMappingException.from(out, mismatch.problem());
    }
  }
}
