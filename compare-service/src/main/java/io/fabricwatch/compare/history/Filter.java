package io.fabricwatch.compare.history;

import io.fabricwatch.core.deviation.Kind;
import io.fabricwatch.core.deviation.Severity;
import org.jspecify.annotations.Nullable;

/**
 * Which deviations are asked for. An absent member lets all through.
 *
 * @param place a {@link Place#key}
 * @param withLinks whether their links are wanted too
 */
public record Filter(
        String fabric,
        @Nullable String id,
        @Nullable Kind kind,
        @Nullable Severity severity,
        @Nullable Boolean silenced,
        @Nullable String place,
        boolean withLinks) {

    public static Filter all(String fabric, boolean withLinks) {
        return new Filter(fabric, null, null, null, null, null, withLinks);
    }
}
