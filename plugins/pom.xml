<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>frond</groupId>
    <artifactId>frond</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>frond-plugins</artifactId>
  <description>What the built-in plugins have in common: each is a PF4J jar that depends on the API alone.</description>
  <packaging>pom</packaging>

  <modules>
    <module>core</module>
    <module>growth</module>
    <module>lsystem</module>
    <module>chaos</module>
    <module>flames</module>
    <module>formats</module>
    <module>starter</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>frond</groupId>
      <artifactId>frond-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- PF4J's processor writes the index by which the NodeLibrary is found. -->
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.pf4j</groupId>
              <artifactId>pf4j</artifactId>
              <version>${pf4j.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Plugin-Id>${frond.plugin}</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Requires>&gt;=${project.version}</Plugin-Requires>
              <Plugin-Description>${project.description}</Plugin-Description>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
