<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.whyboard</groupId>
    <artifactId>whyboard-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>plugins</artifactId>
  <packaging>pom</packaging>
  <name>Whyboard plugins</name>

  <modules>
    <module>outwit</module>
    <module>outwit-leap</module>
    <module>jumping</module>
    <module>game44</module>
    <module>game44-teams</module>
    <module>english</module>
    <module>lasca</module>
    <module>bashni</module>
    <module>international</module>
    <module>russian</module>
    <module>reversi</module>
    <module>morris</module>
  </modules>

  <dependencies>
    <!-- PF4J prefers a plugin's own classes, so whatever the host supplies must stay out of its JAR. -->
    <dependency>
      <groupId>org.whyboard</groupId>
      <artifactId>rules-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.pf4j</groupId>
      <artifactId>pf4j</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.whyboard</groupId>
      <artifactId>rules-api</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>plugin.properties</exclude>
        </excludes>
      </resource>
      <resource>
        <!-- A bundled plugin has the program's version. -->
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>plugin.properties</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <propertiesEncoding>UTF-8</propertiesEncoding>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- PF4J's processor writes META-INF/extensions.idx. -->
              <proc combine.self="override"/>
              <annotationProcessors>
                <annotationProcessor>org.pf4j.processor.ExtensionAnnotationProcessor</annotationProcessor>
              </annotationProcessors>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>org.pf4j</groupId>
                  <artifactId>pf4j</artifactId>
                  <version>${pf4j.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <!-- Packed early, because the host's tests need the JAR even under "mvn test". -->
            <id>default-jar</id>
            <phase>process-classes</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
