package dev.kindsmith.common.classfile;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads just enough of a class file to list its members (JVM specification, chapter 4). */
public final class ClassFile {
  private static final int METHOD_RETURN = 0x14;
  private static final int TYPE_ARGUMENT = 3;

  private final DataInputStream in;
  private final Map<Integer, Object> constants = new HashMap<>();

  private ClassFile(byte[] bytes) {
    this.in = new DataInputStream(new ByteArrayInputStream(bytes));
  }

  /**
   * A field or a method.
   *
   * @param annotations those on the member itself
   * @param onReturnType the type annotations of a method without parameters, by their path into its
   *     return type: the position of each type argument on the way, or {@code [} for an array's
   *     items
   */
  public record Member(
      String name, List<Annotation> annotations, Map<String, List<Annotation>> onReturnType) {}

  /**
   * One use of an annotation.
   *
   * @param type its qualified name
   * @param values texts, numbers, booleans, annotations and lists. An enum's constant is its name
   */
  public record Annotation(String type, Map<String, Object> values) {}

  /** The fields and then the methods, as stored; none if the file is unreadable. */
  public static List<Member> members(byte[] classFile) {
    try {
      return new ClassFile(classFile).read();
    } catch (IOException e) {
      return List.of();
    }
  }

  private List<Member> read() throws IOException {
    in.skipNBytes(8); // magic and version
    readConstants();
    in.skipNBytes(6); // flags, this class and superclass
    in.skipNBytes(2L * in.readUnsignedShort()); // interfaces
    List<Member> members = new ArrayList<>();
    for (int section = 0; section < 2; section++) {
      for (int left = in.readUnsignedShort(); left > 0; left--) {
        members.add(member());
      }
    }
    return members;
  }

  private void readConstants() throws IOException {
    int count = in.readUnsignedShort();
    int index = 1;
    while (index < count) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> constants.put(index, in.readUTF());
        case 3 -> constants.put(index, in.readInt());
        case 4 -> constants.put(index, in.readFloat());
        case 5 -> constants.put(index, in.readLong());
        case 6 -> constants.put(index, in.readDouble());
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
        default -> throw new IOException("unknown kind of constant: " + tag);
      }
      index += tag == 5 || tag == 6 ? 2 : 1; // A long or a double takes two places.
    }
  }

  private Member member() throws IOException {
    in.skipNBytes(2); // flags
    Member member = new Member(constant().toString(), new ArrayList<>(), new HashMap<>());
    boolean isAccessor = constant().toString().startsWith("()");
    for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
      String name = constant().toString();
      long length = Integer.toUnsignedLong(in.readInt());
      if (name.equals("RuntimeVisibleAnnotations") || name.equals("RuntimeInvisibleAnnotations")) {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
          member.annotations.add(annotation());
        }
      } else if (isAccessor && name.endsWith("TypeAnnotations")) {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
          typeAnnotation(member);
        }
      } else {
        in.skipNBytes(length);
      }
    }
    return member;
  }

  private void typeAnnotation(Member member) throws IOException {
    int target = in.readUnsignedByte();
    // A method without parameters can have these targets alone. A type parameter (0x01) has one
    // byte of detail, its bound (0x12) and a throws clause (0x17) two, and the others none.
    in.skipNBytes(target == 0x01 ? 1 : target == 0x12 || target == 0x17 ? 2 : 0);
    StringBuilder path = new StringBuilder();
    for (int steps = in.readUnsignedByte(); steps > 0; steps--) {
      int step = in.readUnsignedByte();
      int argument = in.readUnsignedByte();
      path.append(step == TYPE_ARGUMENT ? String.valueOf(argument) : step == 0 ? "[" : "?");
    }
    Annotation annotation = annotation();
    if (target == METHOD_RETURN) {
      member
          .onReturnType
          .computeIfAbsent(path.toString(), unused -> new ArrayList<>())
          .add(annotation);
    }
  }

  private Annotation annotation() throws IOException {
    String descriptor = constant().toString();
    Map<String, Object> values = new HashMap<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      values.put(constant().toString(), value());
    }
    return new Annotation(
        descriptor.substring(1, descriptor.length() - 1).replace('/', '.').replace('$', '.'),
        values);
  }

  private Object value() throws IOException {
    return switch (in.readUnsignedByte()) {
      case '@' -> annotation();
      case 'Z' -> constant().equals(1);
      case 'e' -> {
        in.skipNBytes(2); // the enum's type
        yield constant();
      }
      case '[' -> {
        List<Object> items = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
          items.add(value());
        }
        yield items;
      }
      default -> constant();
    };
  }

  private Object constant() throws IOException {
    Object constant = constants.get(in.readUnsignedShort());
    if (constant == null) {
      throw new IOException("not a text or a number");
    }
    return constant;
  }
}
