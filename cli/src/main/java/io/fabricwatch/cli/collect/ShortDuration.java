package io.fabricwatch.cli.collect;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A length of time such as {@code 30s}, {@code 5m} or {@code 1h30m}, between a second and a day. */
final class ShortDuration implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
        String advice = "'" + text + "' is not a time between 1s and 24h, such as 30s or 5m";
        Duration duration;
        try {
            duration = Duration.parse("PT" + text);
        } catch (DateTimeParseException malformed) {
            throw new TypeConversionException(advice);
        }
        if (duration.toSeconds() < 1 || duration.compareTo(Duration.ofDays(1)) > 0) {
            throw new TypeConversionException(advice);
        }
        return duration;
    }
}
