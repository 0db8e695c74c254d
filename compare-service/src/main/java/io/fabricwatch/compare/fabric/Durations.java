package io.fabricwatch.compare.fabric;

import io.fabricwatch.core.BadInputException;
import io.quarkus.runtime.configuration.DurationConverter;
import java.time.Duration;

/** Lengths of time as people type them. */
final class Durations {
    private static final Duration LONGEST = Duration.ofDays(36_600);

    private Durations() {}

    /** Reads {@code 90s}, {@code 5m}, {@code 2h}, {@code 7d} or ISO 8601. */
    static Duration parse(String member, String text) {
        String advice = member + " must be from 1 second to 100 years, like 90s, 5m, 2h or 7d";
        Duration duration;
        try {
            duration = DurationConverter.parseDuration(text);
        } catch (IllegalArgumentException | ArithmeticException malformed) {
            throw new BadInputException(advice, malformed);
        }
        if (duration == null || duration.toSeconds() < 1 || duration.compareTo(LONGEST) > 0) {
            throw new BadInputException(advice);
        }
        return duration;
    }
}
