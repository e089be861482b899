package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps an informer's events, and the state that they add up to. */
class EventLog implements ResourceEventHandler<K8sObject> {
  final List<String> events = new CopyOnWriteArrayList<>();
  final Map<String, K8sObject> state = new ConcurrentHashMap<>();

  static String name(K8sObject object) {
    return object.metadata().name().orElseThrow();
  }

  @Override
  public void onAdd(K8sObject object) {
    state.put(name(object), object);
    events.add("add " + name(object));
  }

  @Override
  public void onUpdate(K8sObject before, K8sObject after) {
    state.put(name(after), after);
    events.add("update " + name(after));
  }

  @Override
  public void onDelete(K8sObject object, boolean isFinalStateUnknown) {
    state.remove(name(object));
    events.add("delete " + name(object) + (isFinalStateUnknown ? " unseen" : ""));
  }

  void await(String event) {
    Cluster.await(event, () -> events.contains(event));
  }
}
