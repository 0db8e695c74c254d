package io.fabricwatch.standalone;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** One of the built Quarkus programs as a process, with all its output in a file. */
public record Program(Process process, Path log) implements AutoCloseable {
    /** Java with the options that start it soonest. The tests of the tarballs leave bytecode verification on. */
    public static final List<String> JAVA = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote");

    /** Starts the program of a module, such as {@code standalone}. */
    public static Program start(String module, Path log, Map<String, String> environment, Object... args) {
        List<String> command = new ArrayList<>(JAVA);
        command.addAll(List.of("-jar", jar(module).toString()));
        for (Object arg : args) {
            command.add(arg.toString());
        }
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        try {
            return new Program(builder.start(), log);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Path jar(String module) {
        return Path.of("..", module, "target/quarkus-app/quarkus-run.jar").toAbsolutePath();
    }

    public String output() {
        try {
            return Files.readString(log);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public void awaitOutput(String text) {
        Pipeline.await().atMost(2, TimeUnit.MINUTES).until(() -> !process.isAlive() || output().contains(text));
        if (!output().contains(text)) {
            throw new AssertionError("the program ended with: " + output());
        }
    }

    public int awaitExit() {
        return process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
    }

    public void kill() {
        process.destroyForcibly();
        awaitExit();
    }

    @Override
    public void close() {
        process.destroy();
        awaitExit();
    }
}
