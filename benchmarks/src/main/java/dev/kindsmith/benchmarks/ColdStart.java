package dev.kindsmith.benchmarks;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;

/** The CPU time of a new JVM that reads and writes one Deployment. */
public final class ColdStart {
  private ColdStart() {}

  static void report(boolean quick) throws IOException, InterruptedException {
    Path file =
        Files.write(Processes.TARGET.resolve("deployment.json"), Workload.DEPLOYMENT.json());
    Table table = new Table("Cold start, CPU s");
    for (int run = 0; run < (quick ? 1 : 9); run++) {
      for (Library library : EnumSet.complementOf(EnumSet.of(Library.KINDSMITH_SHARING))) {
        List<String> arguments = List.of(library.name(), file.toString());
        double seconds =
            Processes.run(List.of(), library.jarPrefixes(), ColdStart.class, arguments)[0];
        table.put(Workload.DEPLOYMENT.label, library.label, seconds);
      }
    }
    table.printSpeeds(Library.FABRIC8.label);
  }

  /** Prints the CPU time up to the end of the write. */
  public static void main(String[] arguments) throws IOException {
    try (InputStream json = new FileInputStream(arguments[1])) {
      Codec codec = Library.valueOf(arguments[0]).codec();
      codec.encode(codec.decode(Workload.DEPLOYMENT, json.readAllBytes()));
    }
    System.out.println(Processes.cpuSeconds());
  }
}
