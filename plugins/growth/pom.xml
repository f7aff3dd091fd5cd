<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>frond</groupId>
    <artifactId>frond-plugins</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>frond-growth</artifactId>
  <description>Plants that grow branch by branch.</description>

  <properties>
    <frond.plugin>growth</frond.plugin>
  </properties>
</project>
