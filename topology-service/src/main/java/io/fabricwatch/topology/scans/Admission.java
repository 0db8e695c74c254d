package io.fabricwatch.topology.scans;

import io.fabricwatch.events.Observation;
import io.fabricwatch.topology.store.FabricRow;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

/** What becomes of an observation, going by its place in the topic and its collector. */
enum Admission {
    ACCEPTED,
    /** Delivered again, or overtaken by a newer one. */
    REPEAT,
    /** From a collector that is not the active one. */
    STANDBY;

    private static final Duration USUAL_INTERVAL = Duration.ofMinutes(5);

    static Admission of(Observation seen, FabricRow fabric) {
        if (isRepeat(seen, fabric)) {
            return REPEAT;
        }
        boolean standsBy = seen.collector() != null
                && !seen.collector().equals(fabric.activeCollector)
                && fabric.activeUntil != null
                && seen.observedAt().isBefore(fabric.activeUntil);
        return standsBy ? STANDBY : ACCEPTED;
    }

    /** One and a half intervals let a standby deliver before three of them make the fabric stale. */
    static Instant activeUntil(Observation seen) {
        Duration interval = Objects.requireNonNullElse(seen.interval(), USUAL_INTERVAL);
        return seen.observedAt().plus(interval.multipliedBy(3).dividedBy(2));
    }

    /**
     * Offsets start again when a topic is recreated, and clients differ in the partition that they give a key, so a
     * later time is always new. A later offset is new too, because a broker's clock can step back.
     */
    private static boolean isRepeat(Observation seen, FabricRow fabric) {
        if (fabric.observedAt == null || seen.observedAt().isAfter(fabric.observedAt)) {
            return false;
        }
        return seen.partition() != fabric.sourcePartition || seen.offset() <= fabric.sourceOffset;
    }
}
