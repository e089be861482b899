package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * Tells a user's handler of objects rather than entries, and keeps its faults from other handlers.
 * It is a proxy so that the methods which newer clients add, such as {@code onList}, pass too.
 */
record HandlerRelay<T extends K8sObject>(ResourceEventHandler<? super T> handler)
    implements InvocationHandler {
  @SuppressWarnings("unchecked") // A proxy has no type arguments.
  static <T extends K8sObject> ResourceEventHandler<Entry<T>> to(
      ResourceEventHandler<? super T> handler) {
    return (ResourceEventHandler<Entry<T>>)
        Proxy.newProxyInstance(
            ResourceEventHandler.class.getClassLoader(),
            new Class<?>[] {ResourceEventHandler.class},
            new HandlerRelay<T>(handler));
  }

  @Override
  @SuppressWarnings("unchecked") // The informer holds only entries of T.
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) {
    try {
      switch (method.getName()) {
        case "onAdd" -> added((Entry<T>) arguments[0]);
        case "onUpdate" -> updated((Entry<T>) arguments[0], (Entry<T>) arguments[1]);
        case "onDelete" -> deleted((Entry<T>) arguments[0], (Boolean) arguments[1]);
        default -> {
          return method.invoke(handler, arguments);
        }
      }
    } catch (Throwable e) {
      Requests.LOG.log(
          System.Logger.Level.ERROR,
          "An informer's handler threw in " + method.getName() + ".",
          e instanceof InvocationTargetException ? e.getCause() : e);
    }
    return null;
  }

  private void added(Entry<T> entry) {
    if (entry.object() != null) {
      handler.onAdd(entry.object());
    }
  }

  private void updated(Entry<T> before, Entry<T> after) {
    if (before.object() == null) {
      added(after);
    } else if (after.object() == null) {
      // While the informer was cut off, an object that it cannot read took this one's name.
      deleted(before, true);
    } else if (after.failure() == null) {
      handler.onUpdate(before.object(), after.object());
    }
  }

  private void deleted(Entry<T> entry, boolean isFinalStateUnknown) {
    if (entry.object() != null) {
      handler.onDelete(entry.object(), isFinalStateUnknown || entry.failure() != null);
    }
  }
}
