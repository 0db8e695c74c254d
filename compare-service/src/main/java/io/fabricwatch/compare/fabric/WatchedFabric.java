package io.fabricwatch.compare.fabric;

import io.fabricwatch.core.deviation.Status;
import io.fabricwatch.core.lifecycle.Rules;
import io.fabricwatch.core.lifecycle.Tally;
import io.fabricwatch.core.lifecycle.Verdict;
import io.fabricwatch.events.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One row for each fabric. Whoever changes anything of a fabric holds the lock on this row, which orders its events. */
@Entity
@Table(name = "watched_fabric")
public class WatchedFabric {
    /** Slots missed in an outage are made up this far back; one report stands for all that are older. */
    private static final Duration MADE_UP = Duration.ofMinutes(15);

    @Id
    private String name;

    private boolean retired;
    private long version;

    @Column(name = "state_version")
    private long stateVersion;

    private long snapshots;
    private String standing;
    private String tally;
    private String settings;
    private String schedule;
    private @Nullable String reported;

    @Column(name = "next_slot")
    private Instant nextSlot;

    @Column(name = "silence_ends")
    private @Nullable Instant silenceEnds;

    @Column(name = "due_at")
    private Instant dueAt;

    @Column(name = "kept_since")
    private Instant keptSince;

    protected WatchedFabric() {}

    WatchedFabric(String name, Instant now) {
        this.name = name;
        this.standing = Json.write(Standing.startingAt(now));
        this.tally = Json.write(Tally.EMPTY);
        this.settings = Json.write(Settings.DEFAULT);
        this.schedule = Json.write(Schedule.DEFAULT);
        this.nextSlot = Schedule.DEFAULT.after(now);
        this.dueAt = nextSlot;
        this.keptSince = Instant.ofEpochMilli(now.toEpochMilli());
    }

    public String name() {
        return name;
    }

    public boolean retired() {
        return retired;
    }

    public long snapshots() {
        return snapshots;
    }

    public Standing standing() {
        return Json.read(standing, Standing.class);
    }

    public Tally tally() {
        return Json.read(tally, Tally.class);
    }

    public Settings settings() {
        return Json.read(settings, Settings.class);
    }

    public Schedule schedule() {
        return Json.read(schedule, Schedule.class);
    }

    public Instant nextSlot() {
        return nextSlot;
    }

    /** The time before which the history is not whole. */
    public Instant keptSince() {
        return keptSince;
    }

    /** Moves {@link #keptSince} up to what the retention allows. */
    public Instant expire(Instant now) {
        Instant cutoff = now.minus(settings().keptFor());
        keptSince = cutoff.isAfter(keptSince) ? cutoff : keptSince;
        return keptSince;
    }

    public Rules rules() {
        return settings().rules(standing().collectorInterval());
    }

    public Verdict verdict(Instant now) {
        Standing known = standing();
        return Verdict.of(
                tally(), rules(), snapshots, known.lastSeen(), known.compared().undecided(), now);
    }

    /**
     * Begins a step and gives its time, which in milliseconds is the version of its events. It never repeats or goes
     * back, whichever replica's clock is asked, and a restored database cannot make it.
     */
    public Instant advance(Instant clock) {
        version = Math.max(version + 1, clock.toEpochMilli());
        return Instant.ofEpochMilli(version);
    }

    /** Whether a state was taken already. The last one may come again to undo a tombstone that was repeated. */
    public boolean hasTaken(long offered) {
        return offered < stateVersion || (offered == stateVersion && !retired);
    }

    public void take(long takenVersion, Standing taken, Instant now) {
        stateVersion = takenVersion;
        standing = Json.write(taken);
        if (retired) {
            retired = false;
            nextSlot = schedule().after(now);
        }
    }

    /** What the next state builds on: nothing, for a fabric that comes back from retirement. */
    public Standing standingToContinue(Instant now) {
        return retired ? Standing.startingAt(now) : standing();
    }

    public void retire() {
        retired = true;
        reported = null;
    }

    public void count(long counted, Tally numbers, @Nullable Instant firstSilenceEnd) {
        snapshots = counted;
        tally = Json.write(numbers);
        silenceEnds = firstSilenceEnd;
    }

    /** Counts a snapshot that can change no track. */
    public void countIdle() {
        snapshots++;
    }

    public void change(Settings other) {
        settings = Json.write(other.inFull());
    }

    public void change(Schedule other, Instant now) {
        nextSlot = other.after(now);
        schedule = Json.write(other);
    }

    /** The oldest slot that has come and has no report, which the caller must now make. */
    public @Nullable Instant claimSlot(Instant now) {
        Instant slot = nextSlot;
        if (slot.isAfter(now)) {
            return null;
        }
        Instant oldest = now.minus(MADE_UP);
        nextSlot = schedule().after(slot.isBefore(oldest) ? oldest : slot);
        return slot;
    }

    /** Records the status that subscribers are told, and says whether it is news. */
    public boolean reports(Status status) {
        boolean changed = !status.name().equals(reported);
        reported = status.name();
        return changed;
    }

    /** Whether the clock alone has changed a deviation: a silence has ended, or the fabric has gone stale. */
    public boolean needsReview(Instant now) {
        return !reviewAt().isAfter(now);
    }

    /** Ends a step by noting when the timer must next look at this fabric. */
    public void rest() {
        dueAt = earlier(nextSlot, reviewAt());
    }

    private Instant reviewAt() {
        Instant stale =
                tally().staleRaised() ? Instant.MAX : rules().staleAt(standing().silentSince());
        return silenceEnds == null ? stale : earlier(stale, silenceEnds);
    }

    private static Instant earlier(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }
}
