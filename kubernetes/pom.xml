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

  <artifactId>kindsmith-kubernetes-parent</artifactId>
  <packaging>pom</packaging>
  <name>Kindsmith Kubernetes parent</name>
  <description>How each minor's classes are built from its snapshot.</description>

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
    <pluginManagement>
      <plugins>
        <!-- Maven would compile these thousands of classes in every build, since shading renews the
             processor's jar, and yet not for an edit to the snapshot. Compare the inputs' bytes. -->
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId>
          <!-- Later versions warn about each Maven property when Ant's are exported. -->
          <version>3.0.0</version>
          <executions>
            <execution>
              <id>compare-inputs</id>
              <phase>generate-sources</phase>
              <goals>
                <goal>run</goal>
              </goals>
              <configuration>
                <exportAntProperties>true</exportAntProperties>
                <target xmlns:unless="ant:unless">
                  <concat destfile="${project.build.directory}/inputs" binary="true">
                    <sort>
                      <fileset dir="${project.basedir}/../..">
                        <include name="pom.xml"/>
                        <include name="kubernetes/pom.xml"/>
                        <include name="kubernetes/${kubernetes.minor}/pom.xml"/>
                        <include name="kubernetes/${kubernetes.minor}/src/main/"/>
                        <include name="common/target/classes/"/>
                        <include name="processor/target/classes/"/>
                        <include name="runtime/target/classes/"/>
                        <exclude name="runtime/target/classes/dev/kindsmith/internal/"/>
                      </fileset>
                    </sort>
                    <string value="${java.version} ${env.KINDSMITH_LINT} ${kubernetes.descriptions}"/>
                  </concat>
                  <condition property="maven.main.skip">
                    <and>
                      <equals arg1="${kubernetes.descriptions}" arg2=""/>
                      <available file="${project.build.outputDirectory}/module-info.class"/>
                      <filesmatch file1="${project.build.directory}/inputs"
                                  file2="${project.build.directory}/inputs.compiled"/>
                    </and>
                  </condition>
                  <delete unless:set="maven.main.skip" includeemptydirs="true">
                    <fileset dir="${project.build.directory}"
                             includes="classes/ generated-sources/ inputs.compiled"/>
                  </delete>
                </target>
              </configuration>
            </execution>
            <execution>
              <id>remember-inputs</id>
              <phase>process-classes</phase>
              <goals>
                <goal>run</goal>
              </goals>
              <configuration>
                <target>
                  <move file="${project.build.directory}/inputs"
                        tofile="${project.build.directory}/inputs.compiled"/>
                  <!-- By these files the runtime sees two minors on one class path. -->
                  <touch mkdirs="true" verbose="false"
                         file="${project.build.outputDirectory}/META-INF/kindsmith/kubernetes-${kubernetes.minor}"/>
                </target>
              </configuration>
            </execution>
          </executions>
        </plugin>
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
    </pluginManagement>
  </build>
</project>
