package io.fabricwatch.formats.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A command of Slurm's, such as {@code sinfo -h -o %N}. Blanks part its arguments, and no shell sees them. */
public record Program(String command) {
    private static final int MAX_OUTPUT = 16 << 20;
    private static final int MAX_QUOTED = 500;

    /** {@code failure} is null after exit status 0, else a sentence with what the program said. */
    public record Result(String output, @Nullable String failure) {}

    public Result run(Duration timeout) {
        Process process;
        try {
            process = new ProcessBuilder(List.of(command.strip().split("\\s+", -1))).start();
        } catch (IOException absent) {
            return failed("could not be started: " + absent.getMessage());
        }
        try {
            return await(process, System.nanoTime() + timeout.toNanos());
        } catch (TimeoutException slow) {
            return failed("did not finish within " + timeout.toSeconds() + " s");
        } catch (IOException | ExecutionException unreadable) {
            return failed("could not be read: " + unreadable.getMessage());
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return failed("was interrupted");
        } finally {
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        }
    }

    private Result await(Process process, long deadline)
            throws IOException, ExecutionException, InterruptedException, TimeoutException {
        process.getOutputStream().close();
        FutureTask<byte[]> out = drain(process.getInputStream());
        FutureTask<byte[]> err = drain(process.getErrorStream());
        if (!process.waitFor(deadline - System.nanoTime(), NANOSECONDS)) {
            throw new TimeoutException();
        }
        byte[] output = out.get(deadline - System.nanoTime(), NANOSECONDS);
        if (process.exitValue() == 0) {
            return output.length > MAX_OUTPUT
                    ? failed("printed more than " + (MAX_OUTPUT >> 20) + " MiB")
                    : new Result(new String(output, UTF_8), null);
        }
        byte[] errors = err.get(deadline - System.nanoTime(), NANOSECONDS);
        byte[] said = errors.length > 0 ? errors : output;
        String words = new String(said, 0, Math.min(said.length, MAX_QUOTED), UTF_8)
                .replaceAll("\\p{Cntrl}+", " ")
                .strip();
        return failed("exited with status " + process.exitValue() + (words.isEmpty() ? "" : ": " + words));
    }

    private static FutureTask<byte[]> drain(InputStream stream) {
        FutureTask<byte[]> task = new FutureTask<>(() -> {
            byte[] kept = stream.readNBytes(MAX_OUTPUT + 1);
            stream.transferTo(OutputStream.nullOutputStream());
            return kept;
        });
        Thread reader = new Thread(task, "slurm-command-output");
        reader.setDaemon(true);
        reader.start();
        return task;
    }

    private Result failed(String how) {
        return new Result("", "'" + command + "' " + how);
    }
}
