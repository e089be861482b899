<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kindsmith</groupId>
    <artifactId>kindsmith-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>kindsmith-kubernetes-1.34</artifactId>
  <name>Kindsmith Kubernetes 1.34</name>
  <description>The built-in API of Kubernetes 1.34.</description>

  <properties>
    <!-- The absolute path of a full OpenAPI file, whose descriptions become the Javadoc. -->
    <kubernetes.descriptions/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-runtime</artifactId>
    </dependency>
    <!-- Only orders the reactor: annotationProcessorPaths does not. -->
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Line numbers and local names of one-line facades would only enlarge the jar. -->
          <debuglevel>source</debuglevel>
          <compilerArgs combine.children="append">
            <arg>-Akindsmith.importRoot=${project.basedir}/src/main/openapi</arg>
            <arg>-Akindsmith.descriptions=${kubernetes.descriptions}</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.kindsmith</groupId>
              <artifactId>kindsmith-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
