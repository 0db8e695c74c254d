package io.fabricwatch.cli.collect;

import java.util.Map;

/** Where a collector delivers. */
interface Destination {
    /** Returns once the capture is acknowledged. After a failure it is never sent later. */
    void deliver(String fabric, byte[] capture, Map<String, String> headers) throws InterruptedException;
}
