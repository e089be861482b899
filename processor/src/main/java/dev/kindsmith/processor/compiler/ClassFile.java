package dev.kindsmith.processor.compiler;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads just enough of a class file to list its members (JVM specification, chapter 4). */
final class ClassFile {
  private ClassFile() {}

  /** The names of the fields and then the methods, as stored; none if the file is unreadable. */
  static List<String> memberNames(byte[] classFile) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile))) {
      in.skipNBytes(8); // magic and version
      Map<Integer, String> texts = constantTexts(in);
      in.skipNBytes(6); // flags, this class and superclass
      in.skipNBytes(2L * in.readUnsignedShort()); // interfaces
      List<String> names = new ArrayList<>(members(in, texts));
      names.addAll(members(in, texts));
      return names;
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

  private static List<String> members(DataInputStream in, Map<Integer, String> texts)
      throws IOException {
    List<String> names = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      in.skipNBytes(2); // flags
      names.add(texts.getOrDefault(in.readUnsignedShort(), ""));
      in.skipNBytes(2); // descriptor
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        in.skipNBytes(2); // name
        in.skipNBytes(Integer.toUnsignedLong(in.readInt()));
      }
    }
    return names;
  }
}
