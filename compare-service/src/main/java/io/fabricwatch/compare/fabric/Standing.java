package io.fabricwatch.compare.fabric;

import io.fabricwatch.events.FabricState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a fabric's last state, which is everything but its graphs.
 *
 * @param snapshot the number of the last snapshot, good or not
 * @param lastSeen when the last good one arrived
 * @param collectorInterval how often its collector said that it scans
 */
public record Standing(
        Instant watchedSince,
        int masterRevision,
        @Nullable String masterSha256,
        boolean masterAdopted,
        @Nullable Long snapshot,
        @Nullable Instant lastSeen,
        @Nullable Duration collectorInterval,
        Compared compared) {

    /**
     * How the last comparison went.
     *
     * @param master the digest of the master that the open deviations were found against
     * @param current the digest of the graph that the tracks describe, if they describe the last one
     * @param undecided why the last snapshot gave no verdict
     */
    public record Compared(
            @Nullable String master,
            @Nullable String current,
            @Nullable String undecided,
            List<String> notes) {

        public Compared undecided(String reason) {
            return new Compared(master, null, reason, List.of());
        }
    }

    static Standing startingAt(Instant time) {
        return new Standing(time, 0, null, false, null, null, null, new Compared(null, null, null, List.of()));
    }

    /** The time from which staleness is counted. */
    public Instant silentSince() {
        return lastSeen != null ? lastSeen : watchedSince;
    }

    public Standing after(FabricState state, Compared outcome) {
        FabricState.Master master = state.master();
        FabricState.Current current = state.current();
        return new Standing(
                watchedSince,
                master == null ? 0 : master.revision(),
                master == null ? null : master.sha256(),
                master != null && master.adopted(),
                current == null ? null : current.snapshot(),
                current == null || current.suspect() ? lastSeen : current.observedAt(),
                current == null ? null : current.interval(),
                outcome);
    }
}
