package io.fabricwatch.core.lifecycle;

import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.Kind;
import io.fabricwatch.core.deviation.Severity;
import io.fabricwatch.core.lifecycle.Change.Reason;
import io.fabricwatch.core.lifecycle.Track.Sighting;
import io.fabricwatch.core.silence.Silence;
import io.fabricwatch.core.silence.Silences;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One step in the life of a fabric's deviations: start from the stored tracks, say what happened, and {@link #finish}.
 * A step gives at most one change for each deviation. With nothing said, it applies the rules and silences anew.
 */
public final class Lifecycle {
    private final String fabric;
    private final Rules rules;
    private final Silences silences;
    private final Instant now;
    private final Map<String, Track> before = new HashMap<>();
    private final Map<String, Track> tracks = new LinkedHashMap<>();
    private final Map<String, Reason> reasons = new HashMap<>();
    private long snapshots;

    /**
     * What to publish, and what to start the next step from.
     *
     * @param changes the most severe first
     */
    public record Outcome(List<Change> changes, List<Track> tracks, long snapshots, Tally tally) {}

    /** @param snapshots how many the earlier steps counted */
    public Lifecycle(
            String fabric, Rules rules, Silences silences, Instant now, long snapshots, Collection<Track> stored) {
        this.fabric = fabric;
        this.rules = rules;
        this.silences = silences;
        this.now = now;
        this.snapshots = snapshots;
        for (Track track : stored) {
            before.put(track.id(), track);
            Alarm alarm = track.alarm();
            tracks.put(track.id(), alarm == null ? track : track.with(reassessed(alarm, track.deviation())));
        }
    }

    /** Counts a snapshot. If the master changed with it, what is no longer found resolves at once. */
    public void snapshot(Findings findings, boolean newMaster) {
        snapshots++;
        apply(findings, true, newMaster);
    }

    /** Counts a snapshot whose graph and master are those of the last comparison. */
    public void sameSnapshot() {
        List<Deviation> found = new ArrayList<>();
        for (Track track : tracks.values()) {
            Deviation deviation = track.found();
            if (deviation != null && deviation.kind() != Kind.FABRIC_STALE) {
                found.add(deviation);
            }
        }
        Predicate<Deviation> hidden = earlier -> trackOf(earlier).last() == Sighting.HIDDEN;
        snapshot(new Findings(found, hidden), false);
    }

    /**
     * Takes a scan that may be wrong as a whole. It raises and resolves nothing, but its absences count, so that they
     * are raised as soon as a trusted scan agrees. That scan must be given to {@link #snapshot}.
     */
    public void suspect(List<Deviation> found) {
        for (Deviation deviation : found) {
            Track track = trackOf(deviation);
            if (track.mustConfirm(deviation)) {
                tracks.put(deviation.id(), track.awaiting(deviation, rules.shift(track.absences(), true)));
            }
        }
    }

    /** Takes the comparison of the last snapshot with a new master, which counts as no snapshot. */
    public void newMaster(Findings findings) {
        apply(findings, false, true);
    }

    /** Raises or resolves {@code fabric_stale}. Neither is damped: the wait is the damping. */
    public void lastSeen(Instant time) {
        Deviation stale = Staleness.of(fabric, time);
        Track track = trackOf(stale);
        if (now.isBefore(rules.staleAt(time))) {
            tracks.put(stale.id(), Track.closed(track.deviation(), 0));
        } else if (track.alarm() == null) {
            tracks.put(stale.id(), published(track, stale));
        }
    }

    /** Resolves everything, so that no subscriber keeps an alarm for a fabric that is no longer watched. */
    public void retire() {
        tracks.replaceAll((id, track) -> resolved(track, Reason.FABRIC_RETIRED));
        snapshots = 0;
    }

    public Outcome finish() {
        markStorm();
        List<Change> changes = new ArrayList<>();
        List<Track> kept = new ArrayList<>();
        int unconfirmed = 0;
        for (Track track : tracks.values()) {
            Change change =
                    Change.between(before.get(track.id()), track, reasons.getOrDefault(track.id(), Reason.FIXED));
            if (change != null) {
                changes.add(change);
            }
            if (track.alarm() != null || track.absences() != 0 || wouldFlap(track)) {
                kept.add(track);
            }
            unconfirmed += wouldFail(track.unconfirmed()) ? 1 : 0;
        }
        changes.sort(Comparator.comparing(change -> change.alarm().severity()));
        return new Outcome(changes, kept, snapshots, Tally.of(kept, unconfirmed));
    }

    private void apply(Findings findings, boolean counts, boolean newMaster) {
        Map<String, Track> found = new LinkedHashMap<>();
        for (Deviation deviation : findings.deviations()) {
            found.put(deviation.id(), seen(trackOf(deviation), deviation, counts));
        }
        tracks.replaceAll(
                (id, track) -> found.containsKey(id) || track.deviation().kind() == Kind.FABRIC_STALE
                        ? track
                        : notSeen(track, findings, counts, newMaster));
        tracks.putAll(found);
    }

    private Track seen(Track track, Deviation deviation, boolean counts) {
        if (!track.mustConfirm(deviation)) {
            return published(track, deviation);
        }
        if (!counts) {
            // An absence that the old master also showed may still be a scan that timed out.
            return track.unconfirmed() == null
                    ? published(track, deviation)
                    : track.awaiting(deviation, track.absences());
        }
        int absences = rules.shift(track.absences(), true);
        return Integer.bitCount(absences) >= rules.absentIn()
                ? published(track, deviation)
                : track.awaiting(deviation, absences);
    }

    private Track notSeen(Track track, Findings findings, boolean counts, boolean newMaster) {
        int absences = counts ? rules.shift(track.absences(), false) : track.absences();
        Alarm alarm = track.alarm();
        if (alarm == null) {
            return track.notFound(Sighting.CLEAN, absences, 0);
        }
        if (findings.hides().test(track.deviation())) {
            return track.notFound(Sighting.HIDDEN, absences, track.clean());
        }
        if (newMaster) {
            return resolved(track, track.last() == Sighting.CLEAN ? Reason.FIXED : Reason.MASTER_CHANGED);
        }
        return track.clean() + 1 >= rules.cleanNeeded(alarm.flapping())
                ? resolved(track, Reason.FIXED)
                : track.notFound(Sighting.CLEAN, absences, track.clean() + 1);
    }

    private Track published(Track track, Deviation deviation) {
        Alarm alarm = track.alarm();
        if (alarm == null) {
            alarm = new Alarm(now, deviation.severity(), wouldFlap(track), null, null);
        }
        return Track.open(deviation, reassessed(alarm, deviation));
    }

    private Track resolved(Track track, Reason reason) {
        reasons.put(track.id(), reason);
        return Track.closed(track.deviation(), reason == Reason.FIXED ? snapshots : 0);
    }

    private Alarm reassessed(Alarm alarm, Deviation deviation) {
        String silence = silences.covering(deviation).map(Silence::id).orElse(null);
        return new Alarm(alarm.raisedAt(), rules.severityOf(deviation), alarm.flapping(), silence, alarm.storm());
    }

    private boolean wouldFlap(Track track) {
        return track.fixedIn() > 0 && snapshots - track.fixedIn() <= rules.flapWindow();
    }

    private boolean wouldFail(@Nullable Deviation absence) {
        return absence != null
                && rules.severityOf(absence) != Severity.INFO
                && silences.covering(absence).isEmpty();
    }

    private void markStorm() {
        List<Track> raised = tracks.values().stream().filter(this::isNewlyOpen).toList();
        if (raised.size() > rules.stormAbove()) {
            String storm = fabric + "-" + now.toEpochMilli();
            for (Track track : raised) {
                Alarm alarm = track.alarm();
                tracks.put(track.id(), alarm == null ? track : track.with(alarm.inStorm(storm)));
            }
        }
    }

    private boolean isNewlyOpen(Track track) {
        Track earlier = before.get(track.id());
        return track.alarm() != null && (earlier == null || earlier.alarm() == null);
    }

    private Track trackOf(Deviation deviation) {
        Track track = tracks.get(deviation.id());
        return track != null ? track : Track.unknown(deviation);
    }
}
