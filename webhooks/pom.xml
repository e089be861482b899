<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kindsmith</groupId>
    <artifactId>kindsmith-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>kindsmith-webhooks</artifactId>
  <name>Kindsmith webhook server</name>
  <description>Serves admission and conversion webhooks over HTTPS, with a certificate that may be renewed.</description>

  <properties>
    <kindsmith.skipWithoutPrerequisites>true</kindsmith.skipWithoutPrerequisites>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-runtime</artifactId>
    </dependency>
    <!-- The JDK reads neither PKCS#1 nor SEC1 keys, which are what cert-manager writes by default. -->
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcpkix-jdk18on</artifactId>
      <version>${bouncycastle.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.kindsmith</groupId>
      <artifactId>kindsmith-tests-samples</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- These tests' certificates serve the tests on a real server too. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Even under maven.test.skip, or the modules that need it would not resolve. -->
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
