package dev.kindsmith.benchmarks;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.kubernetes.core.v1.Pod;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * Bytes to objects and back, with every input and every library in one JVM, as in an application.
 */
public final class CodecTurns {
  private static final List<Library> OURS =
      List.of(
          Library.KINDSMITH,
          Library.KINDSMITH_SHARING,
          Library.KINDSMITH_MAPPER,
          Library.KINDSMITH_MAPPER_3);
  private static final String HEADER =
      "%n| Case | Kindsmith, µs | %s, µs | Times as fast | Quartiles |%n|---|---:|---:|---:|---:|%n";

  private CodecTurns() {}

  static void report(boolean quick) throws Exception {
    if (ImportedRoutes.isAvailable()) {
      ImportedRoutes.compile();
    }
    fork(quick ? "1" : "60");
  }

  /**
   * Against the checkout of another release that {@code KINDSMITH_RELEASE} names, if it names one.
   */
  static void reportRelease(boolean quick) throws Exception {
    String checkout = System.getenv("KINDSMITH_RELEASE");
    if (checkout != null) {
      fork(quick ? "1" : "150", checkout);
    }
  }

  private static void fork(String... arguments) throws Exception {
    // With few cores the JIT starves, which flatters simple code. -Xbatch makes it keep up.
    List<String> options = List.of("-Xbatch", "-Xms2g", "-Xmx2g", "-XX:+UseSerialGC");
    System.out.println(
        "\n"
            + Processes.output(
                arguments[0].equals("1") ? List.of() : options,
                List.of(""),
                CodecTurns.class,
                List.of(arguments)));
  }

  /** Takes the number of rounds, and perhaps another release's built checkout. */
  public static void main(String[] arguments) throws Exception {
    int rounds = Integer.parseInt(arguments[0]);
    if (arguments.length > 1) {
      againstRelease(rounds, Path.of(arguments[1]));
    } else {
      againstFabric8(rounds);
    }
  }

  private static void againstFabric8(int rounds) throws Exception {
    Turns turns = new Turns();
    Map<String, String> baselines = new LinkedHashMap<>();
    for (Workload workload : EnumSet.complementOf(EnumSet.of(Workload.PODS_5000))) {
      if (workload == Workload.HTTP_ROUTES && !ImportedRoutes.isAvailable()) {
        System.out.println("HTTPRoutes are left out: they need ../shared/data.");
        continue;
      }
      byte[] json = workload.json();
      List<Library> libraries =
          new ArrayList<>(workload == Workload.PODS_500 ? OURS : List.of(Library.KINDSMITH));
      libraries.add(Math.min(3, libraries.size()), Library.FABRIC8);
      for (Library library : libraries) {
        Codec codec = library.codec();
        Object decoded = codec.decode(workload, json);
        if (OURS.contains(library)
            && !K8sJson.read(codec.encode(decoded), JsonValue.class)
                .equals(K8sJson.read(json, JsonValue.class))) {
          throw new IllegalStateException("A speed counts only if nothing is lost.");
        }
        Map<String, Callable<?>> jobs =
            new LinkedHashMap<>(Map.of("Decode", () -> codec.decode(workload, json)));
        if (workload != Workload.PODS_INDENTED && library != Library.KINDSMITH_SHARING) {
          jobs.put("Encode", () -> codec.encode(decoded));
        }
        jobs.forEach(
            (verb, job) -> {
              String what = verb + " " + workload.label + ": ";
              turns.add(what + library.label, job);
              if (OURS.contains(library)) {
                baselines.put(what + library.label, what + Library.FABRIC8.label);
              }
            });
      }
    }
    byte[] pods = Workload.PODS_500.json();
    JsonFactory jackson3 = new JsonFactory();
    String decoding = "Decode " + Workload.PODS_500.label + ": ";
    String floor = decoding + "Jackson 3's tokens alone";
    turns.add(floor, () -> textLength(jackson3, pods));
    baselines.put(floor, decoding + Library.FABRIC8.label);
    turns.run(rounds);
    System.out.printf(HEADER, Library.FABRIC8.label);
    baselines.forEach((ours, theirs) -> System.out.println(turns.row(ours, ours, theirs)));
  }

  /** What any reader pays that takes its names and strings from Jackson 3, and builds nothing. */
  private static long textLength(JsonFactory jackson3, byte[] json) {
    long length = 0;
    try (JsonParser parser = jackson3.createParser(ObjectReadContext.empty(), json)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        length += token == JsonToken.VALUE_STRING ? parser.getString().length() : 0;
      }
    }
    return length;
  }

  private static void againstRelease(int rounds, Path checkout) throws Exception {
    List<URL> jars = new ArrayList<>();
    for (Path jar :
        Processes.jars(checkout.resolve(Processes.TARGET), Library.KINDSMITH.jarPrefixes())) {
      jars.add(jar.toUri().toURL());
    }
    byte[] json = Workload.PODS_500.json();
    Turns turns = new Turns();
    try (URLClassLoader release =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      for (ClassLoader loader : List.of(CodecTurns.class.getClassLoader(), release)) {
        Class<?> codec = loader.loadClass(K8sJson.class.getName());
        Class<?> pod = loader.loadClass(Pod.class.getName());
        Method read = codec.getMethod("readList", byte[].class, Class.class);
        Method write = codec.getMethod("write", Object.class);
        Object decoded = read.invoke(null, json, pod);
        String side = loader.equals(release) ? " then" : " now";
        turns.add("Decode" + side, () -> read.invoke(null, json, pod));
        turns.add("Encode" + side, () -> write.invoke(null, decoded));
      }
      turns.run(rounds);
    }
    System.out.printf(HEADER, "The other release");
    Stream.of("Decode", "Encode")
        .forEach(
            verb ->
                System.out.println(turns.row(verb + " 500 pods", verb + " now", verb + " then")));
  }
}
