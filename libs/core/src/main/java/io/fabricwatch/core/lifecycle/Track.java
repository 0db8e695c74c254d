package io.fabricwatch.core.lifecycle;

import io.fabricwatch.core.deviation.Deviation;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered of one place in a fabric. It stays equal while a fault lasts, so nothing need be stored again.
 *
 * @param deviation as last published, or as first seen if it never was
 * @param alarm present while the deviation is open
 * @param last what the last comparison showed here
 * @param unconfirmed the absence that the last comparison showed, while it is too rare to publish
 * @param absences a bit for each recent snapshot with an unconfirmed absence, the lowest for the latest
 * @param clean snapshots in a row in which the open deviation was seen to be gone
 * @param fixedIn the number of the snapshot that last resolved it, or 0
 */
public record Track(
        Deviation deviation,
        @Nullable Alarm alarm,
        Sighting last,
        @Nullable Deviation unconfirmed,
        int absences,
        int clean,
        long fixedIn) {

    /** What a comparison shows at a place. */
    public enum Sighting {
        FAULTY,
        HIDDEN,
        CLEAN
    }

    static Track unknown(Deviation deviation) {
        return closed(deviation, 0);
    }

    static Track closed(Deviation deviation, long fixedIn) {
        return new Track(deviation, null, Sighting.CLEAN, null, 0, 0, fixedIn);
    }

    static Track open(Deviation deviation, Alarm alarm) {
        return new Track(deviation, alarm, Sighting.FAULTY, null, 0, 0, 0);
    }

    public String id() {
        return deviation.id();
    }

    Track with(Alarm other) {
        return new Track(deviation, other, last, unconfirmed, absences, clean, fixedIn);
    }

    Track awaiting(Deviation absence, int window) {
        return new Track(deviation, alarm, Sighting.FAULTY, absence, window, 0, fixedIn);
    }

    Track notFound(Sighting sighting, int window, int cleanInARow) {
        return new Track(deviation, alarm, sighting, null, window, cleanInARow, fixedIn);
    }

    /** Whether this finding is an absence that subscribers do not know of, which one scan cannot prove. */
    boolean mustConfirm(Deviation finding) {
        return finding.kind().isAbsence() && (alarm == null || !deviation.kind().isAbsence());
    }

    /** What the last comparison found here. */
    @Nullable
    Deviation found() {
        if (last != Sighting.FAULTY) {
            return null;
        }
        return unconfirmed != null ? unconfirmed : deviation;
    }

    /** Whether one more snapshot like the last would count towards raising or resolving it. */
    boolean isCounting() {
        return absences != 0 || (alarm != null && last == Sighting.CLEAN);
    }
}
