<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kindsmith</groupId>
    <artifactId>kindsmith-parent</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kindsmith-tests-newest-sdk</artifactId>
  <name>Kindsmith tests on the newest Operator SDK</name>
  <description>The compiled tests of the adapter and of the example operator, run again with the newest Operator SDK.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <kindsmith.skipWithoutPrerequisites>true</kindsmith.skipWithoutPrerequisites>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.javaoperatorsdk</groupId>
      <artifactId>operator-framework-core</artifactId>
      <version>5.5.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-tests-support</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-tests-samples</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-fabric8</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-josdk</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-example-operator</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-example-operator</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <dependenciesToScan>
            <dependency>dev.kindsmith:kindsmith-josdk</dependency>
            <dependency>dev.kindsmith:kindsmith-example-operator</dependency>
          </dependenciesToScan>
          <excludes>
            <exclude>**/*$*</exclude>
            <exclude>**/*CompileTest.java</exclude>
            <exclude>**/DatabaseOnServerTest.java</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
