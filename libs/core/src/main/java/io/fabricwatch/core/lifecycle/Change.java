package io.fabricwatch.core.lifecycle;

import io.fabricwatch.core.deviation.Deviation;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One event in the life of a deviation.
 *
 * @param deviation with the severity of its alarm
 * @param reason why it was resolved
 */
public record Change(
        Type type,
        Deviation deviation,
        Alarm alarm,
        @Nullable Reason reason) {

    public enum Type {
        RAISED,
        UPDATED,
        RESOLVED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public enum Reason {
        FIXED,
        MASTER_CHANGED,
        FABRIC_RETIRED,
        /** The database was restored from a backup that does not have the deviation. */
        RESTORED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What subscribers must be told to get from one track to the other, if anything. */
    static @Nullable Change between(@Nullable Track before, Track after, Reason ifResolved) {
        Alarm was = before == null ? null : before.alarm();
        Alarm is = after.alarm();
        if (is == null) {
            return was == null ? null : of(Type.RESOLVED, after, was, ifResolved);
        }
        if (before == null || was == null) {
            return of(Type.RAISED, after, is, null);
        }
        boolean same = was.equals(is) && before.deviation().equals(after.deviation());
        return same ? null : of(Type.UPDATED, after, is, null);
    }

    private static Change of(Type type, Track track, Alarm alarm, @Nullable Reason reason) {
        return new Change(type, track.deviation().withSeverity(alarm.severity()), alarm, reason);
    }
}
