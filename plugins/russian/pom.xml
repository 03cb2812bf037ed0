<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.whyboard</groupId>
    <artifactId>plugins</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>russian</artifactId>
  <name>Russian draughts</name>

  <dependencies>
    <dependency>
      <groupId>org.whyboard</groupId>
      <artifactId>jumping</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
