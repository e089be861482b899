<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.kindsmith</groupId>
    <artifactId>kindsmith-kubernetes-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>kindsmith-kubernetes-1.36</artifactId>
  <name>Kindsmith Kubernetes 1.36</name>
  <description>The built-in API of Kubernetes 1.36.</description>

  <properties>
    <kubernetes.minor>1.36</kubernetes.minor>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
