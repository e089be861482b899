package dev.kindsmith.fabric8;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.fabric8.internal.JsonOutline;
import io.fabric8.kubernetes.api.model.WatchEvent;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the events of our own watches. fabric8 would first read each object into the class that it
 * has for the kind, which takes time and loses whatever that class does not keep.
 */
final class EventReader extends KubernetesSerialization {
  /** How a server spells an event, which lets the object be read in one pass. */
  private static final Pattern USUAL_START =
      Pattern.compile("\\{\"type\":\"(ADDED|MODIFIED|DELETED)\",\"object\":");

  private final Decoder<?> decoder;

  EventReader(Decoder<?> decoder) {
    this.decoder = decoder;
  }

  @Override
  public <V> V unmarshal(String json, Class<V> type) {
    return type == WatchEvent.class ? type.cast(event(json)) : super.unmarshal(json, type);
  }

  private WatchEvent event(String json) {
    Matcher start = USUAL_START.matcher(json);
    int end = json.lastIndexOf('}');
    if (!start.lookingAt() || end < start.end()) {
      return anyEvent(json);
    }
    try {
      byte[] object = json.substring(start.end(), end).getBytes(StandardCharsets.UTF_8);
      return new WatchEvent(decoder.entry(object), start.group(1));
    } catch (K8sJsonException moreFollowsTheObject) {
      return anyEvent(json);
    }
  }

  private WatchEvent anyEvent(String json) {
    JsonOutline event = new JsonOutline(json.getBytes(StandardCharsets.UTF_8));
    String type = event.member("type").text().orElse("");
    return type.equals("ERROR")
        ? super.unmarshal(json, WatchEvent.class)
        : new WatchEvent(decoder.entry(event.member("object").json()), type);
  }
}
