package dev.kindsmith.tests.generated;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The shortcuts subclass Jackson's parser, and a user's build may bring one that differs inside.
 */
class ForeignJacksonTest {
  private static final String JSON =
      "{\"a\":[{\"b\":\"c\"},1,true],\"d\":\"room for every shortcut\"}";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "_inputPtr",
        "_inputBuffer",
        "_currInputRow",
        "_currInputRowStart",
        "_currInputProcessed",
        "UTF8StreamJsonParser",
        "makeChild"
      })
  void aRenamedMemberGivesTheStockParser(String member) throws Exception {
    ClassLoader loader = new Renaming(member);
    Class<?> codec = loader.loadClass(K8sJson.class.getName());
    Class<?> value = loader.loadClass(JsonValue.class.getName());

    Object fromText =
        codec
            .getMethod("read", String.class, Class.class)
            .invoke(null, JSON.replace(",", ",\n"), value);
    Object fromStream =
        codec
            .getMethod("read", InputStream.class, Class.class)
            .invoke(null, new ByteArrayInputStream(JSON.getBytes(UTF_8)), value);

    assertThat(fromText).hasToString(JSON).isEqualTo(fromStream);
    assertThat(takesShortcuts(loader)).isFalse();
  }

  @Test
  void thisJacksonFitsTheShortcuts() throws Exception {
    assertThat(takesShortcuts(getClass().getClassLoader())).isTrue();
  }

  private static boolean takesShortcuts(ClassLoader loader) throws Exception {
    var flag =
        loader.loadClass("dev.kindsmith.internal.json.Parsers").getDeclaredField("HAS_SHORTCUTS");
    flag.setAccessible(true);
    return flag.getBoolean(null);
  }

  /** Loads the runtime and Jackson anew, and changes one name's last letter throughout Jackson. */
  private static final class Renaming extends ClassLoader {
    private final String name;
    private final String other;

    Renaming(String name) {
      super(getPlatformClassLoader());
      this.name = name;
      this.other = name.substring(0, name.length() - 1) + "Q";
    }

    @Override
    protected Class<?> findClass(String className) throws ClassNotFoundException {
      String file = className.replace(other, name).replace('.', '/') + ".class";
      try (InputStream in = ForeignJacksonTest.class.getClassLoader().getResourceAsStream(file)) {
        if (in == null || className.endsWith(name)) {
          throw new ClassNotFoundException(className);
        }
        String text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        byte[] bytes =
            (className.startsWith("com.fasterxml.") ? text.replace(name, other) : text)
                .getBytes(StandardCharsets.ISO_8859_1);
        return defineClass(className, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(className, e);
      }
    }
  }
}
