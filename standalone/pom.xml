<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.fabricwatch</groupId>
    <artifactId>fabricwatch</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>fabricwatch-standalone</artifactId>
  <description>The four services, a Kafka broker and PostgreSQL behind one command.</description>

  <dependencies>
    <dependency>
      <groupId>io.fabricwatch</groupId>
      <artifactId>fabricwatch-service</artifactId>
    </dependency>
    <dependency>
      <groupId>io.fabricwatch</groupId>
      <artifactId>fabricwatch-formats</artifactId>
    </dependency>
  </dependencies>
</project>
