package dev.kindsmith.common.classfile;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads just enough of a class file to list its members (JVM specification, chapter 4). */
public final class ClassFile {
  private ClassFile() {}

  /**
   * A field or a method.
   *
   * @param marks the text of each annotation that is not kept at run time and has one text member,
   *     by the descriptor of its type
   */
  public record Member(String name, Map<String, String> marks) {}

  /** The fields and then the methods, as stored; none if the file is unreadable. */
  public static List<Member> members(byte[] classFile) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile))) {
      in.skipNBytes(8); // magic and version
      Map<Integer, String> texts = constantTexts(in);
      in.skipNBytes(6); // flags, this class and superclass
      in.skipNBytes(2L * in.readUnsignedShort()); // interfaces
      List<Member> members = new ArrayList<>(members(in, texts));
      members.addAll(members(in, texts));
      return members;
    } catch (IOException e) {
      return List.of();
    }
  }

  private static Map<Integer, String> constantTexts(DataInputStream in) throws IOException {
    Map<Integer, String> texts = new HashMap<>();
    int count = in.readUnsignedShort();
    int index = 1;
    while (index < count) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts.put(index, in.readUTF());
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
        case 5, 6 -> in.skipNBytes(8);
        default -> throw new IOException("unknown kind of constant: " + tag);
      }
      index += tag == 5 || tag == 6 ? 2 : 1; // A long or a double takes two places.
    }
    return texts;
  }

  private static List<Member> members(DataInputStream in, Map<Integer, String> texts)
      throws IOException {
    List<Member> members = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      in.skipNBytes(2); // flags
      String name = text(in, texts);
      in.skipNBytes(2); // descriptor
      Map<String, String> marks = new HashMap<>();
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        boolean holdsMarks = text(in, texts).equals("RuntimeInvisibleAnnotations");
        int length = in.readInt();
        if (holdsMarks) {
          for (int count = in.readUnsignedShort(); count > 0; count--) {
            annotation(in, texts, marks);
          }
        } else {
          in.skipNBytes(Integer.toUnsignedLong(length));
        }
      }
      members.add(new Member(name, marks));
    }
    return members;
  }

  private static void annotation(
      DataInputStream in, Map<Integer, String> texts, Map<String, String> marks)
      throws IOException {
    String type = text(in, texts);
    int pairs = in.readUnsignedShort();
    for (int pair = 0; pair < pairs; pair++) {
      in.skipNBytes(2); // name
      String text = elementText(in, texts);
      if (pairs == 1 && text != null) {
        marks.put(type, text);
      }
    }
  }

  /** Reads past the value of an annotation's member, and gives it if it is text. */
  private static @Nullable String elementText(DataInputStream in, Map<Integer, String> texts)
      throws IOException {
    switch (in.readUnsignedByte()) {
      case 's' -> {
        return text(in, texts);
      }
      case 'e' -> in.skipNBytes(4);
      case '@' -> annotation(in, texts, new HashMap<>());
      case '[' -> {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
          elementText(in, texts);
        }
      }
      default -> in.skipNBytes(2);
    }
    return null;
  }

  private static String text(DataInputStream in, Map<Integer, String> texts) throws IOException {
    return texts.getOrDefault(in.readUnsignedShort(), "");
  }
}
