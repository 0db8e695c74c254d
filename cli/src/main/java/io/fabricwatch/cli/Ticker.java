package io.fabricwatch.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** A line on a terminal that counts the seconds of some work, and is wiped when the work ends. Short work shows none. */
final class Ticker implements AutoCloseable {
    private static final String WIPE = "\r\033[K";

    private final Timer timer = new Timer("progress", true);
    private final long start = System.nanoTime();
    private final PrintWriter terminal;
    private boolean shown;
    private boolean ended;

    Ticker(PrintWriter terminal, String activity, Duration period) {
        this.terminal = terminal;
        TimerTask tick = new TimerTask() {
            @Override
            public void run() {
                show(activity);
            }
        };
        timer.scheduleAtFixedRate(tick, period.toMillis(), period.toMillis());
    }

    private synchronized void show(String activity) {
        if (!ended) {
            shown = true;
            terminal.print(WIPE + activity + "... "
                    + Duration.ofNanos(System.nanoTime() - start).toSeconds() + " s");
            terminal.flush();
        }
    }

    @Override
    public synchronized void close() {
        ended = true;
        timer.cancel();
        terminal.print(shown ? WIPE : "");
        terminal.flush();
    }
}
