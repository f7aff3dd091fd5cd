<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>frond</groupId>
    <artifactId>frond-plugins</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>frond-lsystem</artifactId>
  <description>Lindenmayer systems and the turtle that draws them.</description>

  <properties>
    <frond.plugin>lsystem</frond.plugin>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
