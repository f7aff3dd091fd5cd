<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>frond</groupId>
    <artifactId>frond-plugins</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>frond-core</artifactId>
  <description>Numbers, colours, shapes, materials and scenes.</description>

  <properties>
    <frond.plugin>core</frond.plugin>
  </properties>

  <dependencies>
    <dependency>
      <groupId>frond</groupId>
      <artifactId>frond-headless</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>frond</groupId>
      <artifactId>frond-headless</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>frond</groupId>
      <artifactId>frond-growth</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>frond</groupId>
      <artifactId>frond-chaos</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>frond</groupId>
      <artifactId>frond-lsystem</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>frond</groupId>
      <artifactId>frond-formats</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
