<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.fabricwatch</groupId>
    <artifactId>fabricwatch</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>fabricwatch-dist</artifactId>
  <packaging>pom</packaging>
  <description>The tarballs, and the tests of them and of the deployment files.</description>

  <dependencies>
    <dependency>
      <groupId>io.fabricwatch</groupId>
      <artifactId>fabricwatch-cli</artifactId>
    </dependency>
    <!-- Only so that it is built first: the tarball takes its quarkus-app folder. -->
    <dependency>
      <groupId>io.fabricwatch</groupId>
      <artifactId>fabricwatch-standalone</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>tarballs</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <configuration>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
              <!-- Unpacked by root, the files would otherwise go to whoever has the builder's number. -->
              <overrideUid>0</overrideUid>
              <overrideGid>0</overrideGid>
              <overrideUserName>root</overrideUserName>
              <overrideGroupName>root</overrideGroupName>
            </configuration>
            <executions>
              <execution>
                <id>full</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <finalName>fabricwatch-${project.version}</finalName>
                  <descriptors>src/assembly/full.xml</descriptors>
                </configuration>
              </execution>
              <execution>
                <id>cli</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <finalName>fabricwatch-cli-${project.version}</finalName>
                  <descriptors>src/assembly/cli.xml</descriptors>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
              <systemPropertyVariables>
                <release>${project.version}</release>
              </systemPropertyVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
