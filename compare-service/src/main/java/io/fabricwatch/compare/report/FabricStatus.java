package io.fabricwatch.compare.report;

import io.fabricwatch.compare.fabric.Standing;
import io.fabricwatch.compare.fabric.WatchedFabric;
import io.fabricwatch.core.Words;
import io.fabricwatch.core.deviation.Status;
import io.fabricwatch.core.lifecycle.Tally;
import io.fabricwatch.core.lifecycle.Verdict;
import io.fabricwatch.events.ReportEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How a fabric stands at one moment, with the members of a report. It is read from one row, so it can be polled.
 *
 * @param staleAt when the fabric becomes, or became, stale without another snapshot
 */
public record FabricStatus(
        String fabric,
        Instant time,
        Status status,
        int masterRevision,
        @Nullable String masterSha256,
        boolean masterAdopted,
        @Nullable Instant observedAt,
        @Nullable Long ageSeconds,
        Instant staleAt,
        List<String> notes,
        ReportEvent.Counts counts) {

    private static final int MOST_NOTES = 20;
    private static final int LONGEST_NOTE = 2000;

    public static FabricStatus of(WatchedFabric fabric, Instant now) {
        Standing standing = fabric.standing();
        Verdict verdict = fabric.verdict(now);
        Tally tally = fabric.tally();
        Instant seen = standing.lastSeen();
        return new FabricStatus(
                fabric.name(),
                now,
                verdict.status(),
                standing.masterRevision(),
                standing.masterSha256(),
                standing.masterAdopted(),
                seen,
                seen == null ? null : Math.max(0, Duration.between(seen, now).toSeconds()),
                fabric.rules().staleAt(standing.silentSince()),
                notes(verdict, standing, tally),
                ReportEvent.Counts.of(tally));
    }

    ReportEvent toReport(ReportEvent.Trigger trigger, @Nullable Instant slot) {
        return new ReportEvent(
                UUID.randomUUID().toString(),
                fabric,
                time,
                trigger,
                slot,
                status,
                masterRevision,
                masterSha256,
                masterAdopted,
                observedAt,
                ageSeconds,
                notes,
                counts,
                null,
                false);
    }

    private static List<String> notes(Verdict verdict, Standing standing, Tally tally) {
        List<String> notes = new ArrayList<>();
        if (verdict.reason() != null) {
            notes.add(verdict.reason());
        }
        if (standing.masterAdopted()) {
            notes.add("the master was adopted from the first snapshot, and nobody has confirmed it");
        }
        if (tally.unconfirmed() > 0) {
            notes.add("waiting for another snapshot to confirm " + Words.count(tally.unconfirmed(), "absence"));
        }
        if (tally.hidden() > 0) {
            notes.add("the last snapshot does not show the place of " + Words.count(tally.hidden(), "open deviation"));
        }
        notes.addAll(standing.compared().notes());
        return notes.stream()
                .limit(MOST_NOTES)
                .map(note -> note.substring(0, Math.min(note.length(), LONGEST_NOTE)))
                .toList();
    }
}
