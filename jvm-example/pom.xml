<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gpuwhy</groupId>
    <artifactId>gpuwhy-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gpuwhy-example</artifactId>
  <name>gpuwhy example</name>

  <dependencies>
    <dependency>
      <groupId>dev.gpuwhy</groupId>
      <artifactId>gpuwhy-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- The mistake that the example explains: the GPU needs onnxruntime_gpu. -->
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <version>1.22.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin><artifactId>maven-toolchains-plugin</artifactId></plugin>
    </plugins>
  </build>
</project>
