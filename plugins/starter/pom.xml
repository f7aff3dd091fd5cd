<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>frond</groupId>
    <artifactId>frond-plugins</artifactId>
    <version>0.3.0</version>
  </parent>

  <!-- This checks the sources as a part of Frond. "frond plugins new" writes them out with the files in project/. -->
  <artifactId>frond-starter</artifactId>
  <description>A fern that curls.</description>

  <properties>
    <frond.plugin>starter</frond.plugin>
  </properties>
</project>
