<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kindsmith</groupId>
    <artifactId>kindsmith-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>kindsmith-runtime</artifactId>
  <name>Kindsmith runtime</name>
  <description>What generated classes run on: values, JSON, manifests and patches.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-common</artifactId>
    </dependency>
    <!-- Maven takes the nearest version of each jar. At one depth, the three win or lose together. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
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
          <compilerArgs combine.children="append">
            <!-- The default links each concatenation at run time, which slows a cold start. -->
            <arg>-XDstringConcat=inline</arg>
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
