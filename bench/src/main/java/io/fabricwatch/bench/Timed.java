package io.fabricwatch.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** A command that is run as a whole process under GNU time, and whose output is checked on each run. */
final class Timed {
    private static final int ROUNDS = 5;

    private final String name;
    private final Predicate<String> isRight;
    private final List<String> words;
    private final List<Double> seconds = new ArrayList<>();
    private double peakMebibytes;

    Timed(String name, Predicate<String> isRight, Object... words) {
        this.name = name;
        this.isRight = isRight;
        this.words = Arrays.stream(words).map(Object::toString).toList();
    }

    /** Runs the commands in turns, so that a busy moment costs each alike. The first round only warms the caches. */
    static void measure(List<Timed> commands, Path work) throws IOException, InterruptedException {
        for (int round = 0; round <= ROUNDS; round++) {
            for (Timed command : commands) {
                command.runOnce(work, round > 0);
            }
        }
        for (Timed command : commands) {
            System.out.printf("%-44s %6.2f s %5.0f MiB%n", command.name, command.seconds(), command.peakMebibytes);
        }
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    double seconds() {
        return median(seconds);
    }

    double peakMebibytes() {
        return peakMebibytes;
    }

    private void runOnce(Path work, boolean counts) throws IOException, InterruptedException {
        Path out = work.resolve("out");
        Path memory = work.resolve("memory");
        List<String> command = new ArrayList<>(List.of("/usr/bin/time", "-q", "-f", "%M", "-o", memory.toString()));
        command.addAll(words);
        long start = System.nanoTime();
        new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        double elapsed = (System.nanoTime() - start) / 1e9;
        if (!isRight.test(Files.readString(out))) {
            throw new IllegalStateException(name + " gave a wrong answer");
        }
        if (counts) {
            seconds.add(elapsed);
            peakMebibytes = Math.max(
                    peakMebibytes, Long.parseLong(Files.readString(memory).strip()) / 1024.0);
        }
    }
}
