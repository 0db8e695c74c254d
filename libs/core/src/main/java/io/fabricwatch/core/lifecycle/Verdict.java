package io.fabricwatch.core.lifecycle;

import io.fabricwatch.core.deviation.Status;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * The status of a watched fabric.
 *
 * @param reason why the status is UNKNOWN
 */
public record Verdict(Status status, @Nullable String reason) {
    /**
     * Missing data never gives PASS.
     *
     * @param snapshots how many have been counted
     * @param lastSeen when the last good one arrived
     * @param undecided why the last one could not be compared
     */
    public static Verdict of(
            Tally tally,
            Rules rules,
            long snapshots,
            @Nullable Instant lastSeen,
            @Nullable String undecided,
            Instant now) {
        if (lastSeen != null && !now.isBefore(rules.staleAt(lastSeen))) {
            return unknown("no good snapshot has arrived since " + lastSeen.truncatedTo(ChronoUnit.SECONDS));
        }
        if (undecided != null) {
            return unknown(undecided);
        }
        if (lastSeen == null) {
            return unknown("no snapshot has arrived yet");
        }
        if (tally.fails()) {
            return new Verdict(Status.FAIL, null);
        }
        // Later on, the snapshots that did show the equipment are the evidence for PASS.
        if (tally.unconfirmed() > 0 && snapshots < rules.absentIn()) {
            return unknown("equipment is absent from the first snapshot, and the next must confirm it");
        }
        return new Verdict(Status.PASS, null);
    }

    private static Verdict unknown(String reason) {
        return new Verdict(Status.UNKNOWN, reason);
    }
}
