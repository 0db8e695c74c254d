package io.fabricwatch.standalone.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A server process that can be killed and started again with the same command. */
final class Daemon {
    private final String name;
    private final ProcessBuilder builder;
    private final Path log;
    private volatile Process process;

    Daemon(String name, Path logs, Map<String, String> environment, List<?> command) {
        this.name = name;
        this.log = logs.resolve(name + ".log");
        this.builder = new ProcessBuilder(command.stream().map(Object::toString).toList())
                .directory(logs.getRoot().toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(log.toFile()));
        // The settings of whoever runs the test must not lead a service to their own servers.
        builder.environment().keySet().removeIf(key -> key.matches("(FABRICWATCH_|KAFKA_|QUARKUS_|PG).*"));
        builder.environment().putAll(environment);
    }

    void start() {
        try {
            process = builder.start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Sends SIGKILL to the process and its children. */
    void kill() {
        if (process != null && process.isAlive()) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            awaitExit();
        }
    }

    /** Asks it to end, and kills it if it does not. */
    void stop() {
        if (process != null) {
            process.destroy();
            process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join();
            kill();
        }
    }

    int awaitExit() {
        return process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue();
    }

    /** Waits for a condition, and fails at once if the process ends. */
    void await(String what, Callable<Boolean> condition) {
        Cluster.await(name + " " + what + "; see " + log).until(() -> {
            if (!process.isAlive()) {
                throw new AssertionError(name + " has ended with: " + output());
            }
            return condition.call();
        });
    }

    String output() throws IOException {
        return Files.readString(log, ISO_8859_1);
    }

    @Override
    public String toString() {
        return name;
    }
}
