package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;

/** Lets a plain Jackson 2 mapper write generated objects. */
public final class PackedSerializer extends JsonSerializer<Packed> {
  @Override
  public void serialize(Packed value, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    try {
      new JsonEncoder(new GeneratorOutput(out)).root(value);
    } catch (Mismatch mismatch) {
      throw JsonMappingException.from(out, mismatch.problem());
    }
  }
}
