<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, whose versions of Jackson and JUnit it would force on whoever imports it. -->
  <groupId>dev.kindsmith</groupId>
  <artifactId>kindsmith-bom</artifactId>
  <version>2.0.0</version>
  <packaging>pom</packaging>

  <name>Kindsmith BOM</name>
  <description>One version for all of Kindsmith's artifacts.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
      <distribution>repo</distribution>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-cel</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-common</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-fabric8</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-jackson3</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-josdk</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-kubernetes-1.34</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-kubernetes-1.35</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-kubernetes-1.36</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-pulumi</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-testing</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.kindsmith</groupId>
        <artifactId>kindsmith-webhooks</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
