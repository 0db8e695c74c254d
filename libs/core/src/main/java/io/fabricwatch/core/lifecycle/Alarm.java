package io.fabricwatch.core.lifecycle;

import io.fabricwatch.core.deviation.Severity;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What subscribers are told of an open deviation besides its description.
 *
 * @param severity after the fabric's overrides
 * @param silence the id of the silence that covers it
 * @param storm shared by the deviations that were raised in one storm
 */
public record Alarm(
        Instant raisedAt,
        Severity severity,
        boolean flapping,
        @Nullable String silence,
        @Nullable String storm) {

    Alarm inStorm(String id) {
        return new Alarm(raisedAt, severity, flapping, silence, id);
    }
}
