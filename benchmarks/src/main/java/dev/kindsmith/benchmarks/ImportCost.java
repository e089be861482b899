package dev.kindsmith.benchmarks;

import dev.kindsmith.tests.support.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The CPU time from cert-manager's CRDs to compiled classes with builders, in one JVM. */
final class ImportCost {
  private static final Path CERT_MANAGER = Path.of("../shared/data/crds/cert-manager/crds");
  private static final Path SMALL_CRD = Path.of("benchmarks/src/main/resources/route.yaml");
  private static final Path PEER_TARGET = Path.of("benchmarks/fabric8-generator/target");
  private static final String PEER_MAIN = "dev.kindsmith.benchmarks.generator.Fabric8Import";

  private static final String PACKAGE_INFO =
      """
      @dev.kindsmith.annotation.K8sImport(
          value = "%s",
          reuseFrom = dev.kindsmith.kubernetes.core.v1.PodTemplateSpec.class)
      package sample;
      """;

  private ImportCost() {}

  static void report(boolean quick) throws Exception {
    if (!quick && !Files.isDirectory(CERT_MANAGER)) {
      System.out.printf("%nImporting is left out: it needs ../shared/data.%n");
      return;
    }
    Path crds = (quick ? SMALL_CRD : CERT_MANAGER).toRealPath();
    Pairs.inTurns(
            quick ? 1 : 3,
            List.of("CPU s", "Class files", CompileFloor.SAME_SOURCES),
            () -> kindsmith(crds),
            () -> fabric8(crds))
        .print("Importing " + (quick ? "one small CRD" : "cert-manager"), Library.FABRIC8.label);
  }

  private static double[] kindsmith(Path crds) throws IOException, InterruptedException {
    Path work = Processes.emptyFolder("import");
    Path source =
        Folders.write(
            work.resolve("sample/package-info.java"), PACKAGE_INFO.formatted(crds.getFileName()));
    List<Path> classPath = new ArrayList<>(Generator.KINDSMITH.classPath());
    classPath.addAll(Processes.jars(List.of("dev.kindsmith.kindsmith-kubernetes")));
    List<String> arguments =
        List.of("-Akindsmith.importRoot=" + crds.getParent(), source.toString());
    double cpu =
        CompileCost.javac(Generator.KINDSMITH.processorPath(), classPath, work, arguments)[0];
    double[] floors = CompileFloor.measure(classPath, work, List.of(source.toString()));
    return new double[] {cpu, classFiles(work), floors[0]};
  }

  private static double[] fabric8(Path crds) throws IOException, InterruptedException {
    Path work = Processes.emptyFolder("import");
    List<Path> classPath = Processes.classPath(PEER_TARGET, List.of(""));
    List<String> arguments = List.of(crds.toString(), work.toString());
    String output = Processes.output(Processes.java(List.of(), classPath, PEER_MAIN, arguments));
    double cpu = Processes.numbers(output)[0];
    return new double[] {cpu, classFiles(work), cpu};
  }

  private static long classFiles(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".class")).count();
    }
  }
}
