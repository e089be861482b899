package dev.kindsmith.tests.release;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One line for each field of the built-in API. Builders and the like follow from the fields, by the
 * rules that the fixture's listing holds.
 */
final class BuiltInListing {
  private static final Set<String> IN_EVERY_CLASS =
      Set.of("builder", "toBuilder", "toArgs", "toPatch");

  private BuiltInListing() {}

  static Listing of(Artifact artifact) {
    Map<String, Class<?>> classes =
        artifact
            .api()
            .filter(type -> !type.isMemberClass())
            .collect(Collectors.toMap(Class::getName, type -> type));
    Listing listing = new Listing();
    classes.forEach(
        (name, type) -> {
          if (!name.endsWith("Args") && !name.endsWith("Patch")) {
            Stream<String> lines =
                lines(type, classes.get(name + "Args"), classes.get(name + "Patch"));
            listing.add(
                name,
                lines.map(line -> Signatures.shorten(line, type).replace("dev.kindsmith.", "")));
          }
        });
    return listing;
  }

  private static Stream<String> lines(Class<?> output, Class<?> args, Class<?> patch) {
    Set<String> inArgs = accessors(args).map(Method::getName).collect(Collectors.toSet());
    Set<String> inPatch = accessors(patch).map(Method::getName).collect(Collectors.toSet());
    return Stream.of(
            accessors(output)
                .map(
                    method ->
                        method.getName()
                            + ": "
                            + method.getGenericReturnType().getTypeName()
                            + (inArgs.contains(method.getName()) ? "" : ", not in Args")
                            + (inPatch.contains(method.getName()) ? "" : ", not in Patch")),
            Stream.of(output.getFields()).map(Signatures::field),
            Stream.of(output.getClasses())
                .flatMap(nested -> Stream.of(nested.getFields()))
                .map(Signatures::field))
        .flatMap(Function.identity());
  }

  private static Stream<Method> accessors(Class<?> type) {
    return Stream.ofNullable(type)
        .flatMap(present -> Stream.of(present.getDeclaredMethods()))
        .filter(
            method -> Modifier.isPublic(method.getModifiers()) && method.getParameterCount() == 0)
        .filter(method -> !IN_EVERY_CLASS.contains(method.getName()));
  }
}
