package io.fabricwatch.bench;

import io.fabricwatch.core.fabric.Fabric;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Two hundred fabrics of 2,000 adapters and the large one, each polled every minute with a new fault every time. */
final class Fleet {
    private static final int FABRICS = 200;
    private static final int MINUTES = 10;
    private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);

    private Fleet() {}

    static void run(Path work) throws Exception {
        Fabric typical = Fabrics.of(Fabrics.TYPICAL);
        Fabric large = Fabrics.of(Fabrics.LARGE);
        List<byte[]> largeCaptures = new ArrayList<>();
        for (int minute = 0; minute < MINUTES; minute++) {
            largeCaptures.add(Fabrics.capture(Fabrics.withSwap(large, minute), minute));
        }
        try (Served served = new Served(work);
                Probe probe = new Probe(served.broker())) {
            probe.publish("large", Fabrics.capture(large, 0));
            byte[] master = Fabrics.capture(typical, 0);
            for (int fabric = 0; fabric < FABRICS; fabric++) {
                probe.publish("site" + fabric, master);
            }
            long start = System.nanoTime();
            List<CompletableFuture<?>> printed = new ArrayList<>();
            for (int minute = 0; minute < MINUTES; minute++) {
                byte[] capture = Fabrics.capture(Fabrics.withSwap(typical, minute), minute);
                List<CompletableFuture<Double>> lags = new ArrayList<>();
                CompletableFuture<Double> largeLag = probe.publishSwap("large", largeCaptures.get(minute), minute);
                for (int fabric = 0; fabric < FABRICS; fabric++) {
                    TimeUnit.NANOSECONDS.sleep(start + minute * MINUTE + fabric * MINUTE / FABRICS - System.nanoTime());
                    lags.add(probe.publishSwap("site" + fabric, capture, minute));
                }
                int number = minute + 1;
                printed.add(largeLag.thenAcceptAsync(seconds -> print(number, lags, seconds)));
            }
            printed.forEach(CompletableFuture::join);
            System.out.printf("%d MiB resident at most%n", served.peakMebibytes());
        }
    }

    private static void print(int minute, List<CompletableFuture<Double>> lags, double large) {
        List<Double> seconds =
                lags.stream().map(CompletableFuture::join).sorted().toList();
        System.out.printf(
                "minute %2d: acknowledged to event, median %.2f s, worst %.2f s; the large fabric %.2f s%n",
                minute, Timed.median(seconds), seconds.get(seconds.size() - 1), large);
    }
}
