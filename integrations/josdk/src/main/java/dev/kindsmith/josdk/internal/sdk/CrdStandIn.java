package dev.kindsmith.josdk.internal.sdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import io.fabric8.kubernetes.model.annotation.Group;
import io.fabric8.kubernetes.model.annotation.Plural;
import io.javaoperatorsdk.operator.processing.dependent.workflow.CRDPresentActivationCondition;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Modifier;
import java.util.List;

/**
 * Makes the SDK's {@code CRDPresentActivationCondition} work for generated kinds. That condition
 * takes the CRD's name from fabric8's {@code @Group} and {@code @Plural} on a dependent's {@code
 * resourceType()}. A generated class cannot have them, since it does not depend on fabric8. So that
 * one caller is given an empty interface with the two annotations, and every other the real class.
 */
public final class CrdStandIn {
  private static final int JAVA_17 = 61;
  private static final int UTF8_TAG = 1;
  private static final int CLASS_TAG = 7;

  /** This class, the dependent, and the proxies that a framework may have put around that. */
  private static final int FRAMES_TO_THE_CALLER = 6;

  private static final ClassValue<Class<?>> STAND_INS =
      new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> kind) {
          try {
            byte[] classFile = classFile(ResourceType.of(kind.asSubclass(K8sObject.class)));
            return MethodHandles.lookup().defineHiddenClass(classFile, false).lookupClass();
          } catch (IOException | IllegalAccessException e) {
            throw new IllegalStateException("Cannot name the CRD of " + kind.getName(), e);
          }
        }
      };

  private CrdStandIn() {}

  /** The kind's own class, unless that condition is asking. */
  @SuppressWarnings("unchecked") // The condition reads only the annotations.
  public static <R extends K8sObject> Class<R> forCaller(Class<R> kind) {
    boolean isCondition =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .walk(
                frames ->
                    frames
                        .limit(FRAMES_TO_THE_CALLER)
                        .anyMatch(
                            frame ->
                                frame.getDeclaringClass() == CRDPresentActivationCondition.class));
    return isCondition ? (Class<R>) STAND_INS.get(kind) : kind;
  }

  /** The class file of {@code @Group(...) @Plural(...) interface Kind {}}. */
  private static byte[] classFile(ResourceType<?> kind) throws IOException {
    String self = CrdStandIn.class.getPackageName().replace('.', '/') + "/Kind";
    String object = "java/lang/Object";
    String attribute = "RuntimeVisibleAnnotations";
    List<String> texts =
        List.of(
            self,
            object,
            attribute,
            "value",
            Group.class.descriptorString(),
            kind.group(),
            Plural.class.descriptorString(),
            kind.plural());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(0xCAFEBABE);
    out.writeInt(JAVA_17);
    // The constant pool counts from 1: the texts are 1 to 8, and the two classes 9 and 10.
    out.writeShort(texts.size() + 3);
    for (String text : texts) {
      out.writeByte(UTF8_TAG);
      out.writeUTF(text);
    }
    for (int name : List.of(1, 2)) {
      out.writeByte(CLASS_TAG);
      out.writeShort(name);
    }
    // The class and its superclass; no interfaces, fields or methods; and one attribute.
    for (int item : List.of(Modifier.INTERFACE | Modifier.ABSTRACT, 9, 10, 0, 0, 0, 1, 3)) {
      out.writeShort(item);
    }
    // The attribute has a count and two annotations of 9 bytes, each with one string as its value.
    out.writeInt(2 + 2 * 9);
    out.writeShort(2);
    for (int annotation : List.of(5, 7)) {
      out.writeShort(annotation);
      out.writeShort(1);
      out.writeShort(4);
      out.writeByte('s');
      out.writeShort(annotation + 1);
    }
    return bytes.toByteArray();
  }
}
