package dev.kindsmith.josdk.internal.sdk;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;

/**
 * Lets a client read whatever a server can store. With Jackson's default limits, one object with a
 * key of 50,000 characters fails the SDK's whole list, and so stops the operator for everyone.
 */
@JsonDeserialize(using = ReadLimits.Lifter.class)
public final class ReadLimits {
  /** Ten times the depth that a server accepts. */
  private static final int DEPTH = 100_000;

  private ReadLimits() {}

  /**
   * Raises the limits of a client's mapper. fabric8 does not hand the mapper out, but a
   * deserializer is given it, so this has the client read a value of this class.
   */
  public static void lift(KubernetesSerialization serialization) {
    serialization.unmarshal("{}", ReadLimits.class);
  }

  /** Called by Jackson. */
  public static final class Lifter extends JsonDeserializer<ReadLimits> {
    @Override
    public ReadLimits deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      JsonFactory factory = parser.getCodec().getFactory();
      factory.setStreamReadConstraints(
          factory
              .streamReadConstraints()
              .rebuild()
              .maxNestingDepth(DEPTH)
              .maxNameLength(Integer.MAX_VALUE)
              .build());
      parser.skipChildren();
      return new ReadLimits();
    }
  }
}
