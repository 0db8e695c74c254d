package io.fabricwatch.cli.collect;

import java.time.Instant;

/** Where a collector's captures come from. */
interface Scanner {
    /** Throws {@code BadInputException} when there is no new capture. */
    Scan scan(Instant now) throws InterruptedException;

    /** Called once the scan has been acknowledged. */
    default void delivered(Scan scan) {}

    /** A capture's text, and when it was made. */
    final class Scan {
        final byte[] text;
        final Instant time;

        Scan(byte[] text, Instant time) {
            this.text = text;
            this.time = time;
        }
    }
}
