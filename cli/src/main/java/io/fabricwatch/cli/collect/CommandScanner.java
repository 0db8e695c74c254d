package io.fabricwatch.cli.collect;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.formats.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a program, without a shell, and takes its output if it succeeds in time. */
record CommandScanner(List<String> command, Duration timeout) implements Scanner {
    private static final int ERROR_BYTES_KEPT = 1 << 16;

    @Override
    public Scan scan(Instant now) throws InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder(command).start();
            process.getOutputStream().close();
        } catch (IOException absent) {
            throw new BadInputException(absent.getMessage() + "; is it installed and on the PATH?", absent);
        }
        Thread atExit = new Thread(() -> kill(process));
        Runtime.getRuntime().addShutdownHook(atExit);
        try {
            return new Scan(output(process), now);
        } catch (TimeoutException late) {
            throw failure("was stopped after " + timeout.toSeconds() + " s; --timeout gives it longer");
        } catch (ExecutionException unread) {
            throw failure("could not be read: " + unread.getCause());
        } finally {
            kill(process);
            Runtime.getRuntime().removeShutdownHook(atExit);
        }
    }

    private byte[] output(Process process) throws InterruptedException, ExecutionException, TimeoutException {
        long deadline = System.nanoTime() + timeout.toNanos();
        Future<byte[]> out = inBackground(() -> process.getInputStream().readNBytes(Source.MAX_BYTES + 1));
        Future<String> complaint = inBackground(() -> lastLine(process.getErrorStream()));
        byte[] text = out.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (text.length > Source.MAX_BYTES) {
            throw failure("printed more than the limit of " + (Source.MAX_BYTES >> 20) + " MiB");
        }
        int status = process.onExit()
                .get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)
                .exitValue();
        if (status != 0 || text.length == 0) {
            String said = complaint.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            throw failure((status != 0 ? "ended with status " + status : "printed nothing")
                    + (said.isEmpty() ? "" : ": " + said));
        }
        return text;
    }

    private static String lastLine(InputStream errors) throws IOException {
        String kept = new String(errors.readNBytes(ERROR_BYTES_KEPT), UTF_8);
        errors.transferTo(OutputStream.nullOutputStream());
        return kept.strip().lines().reduce("", (earlier, later) -> later);
    }

    private static <T> Future<T> inBackground(Callable<T> reader) {
        FutureTask<T> task = new FutureTask<>(reader);
        Thread thread = new Thread(task, "scan");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    private static void kill(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> children = process.descendants().toList();
            process.toHandle().destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private BadInputException failure(String what) {
        return new BadInputException(command.get(0) + " " + what);
    }
}
