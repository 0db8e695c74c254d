<?xml version="1.0" encoding="UTF-8"?>
<!-- The command line and the collector, for the nodes of a fabric. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>cli</id>
  <formats>
    <format>tar</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>common.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/../deploy/systemd</directory>
      <outputDirectory>deploy/systemd</outputDirectory>
      <includes>
        <include>*collect*</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
