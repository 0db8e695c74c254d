package io.fabricwatch.core.fabric;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One scan of a live fabric.
 *
 * @param aggregationNodes how many SHARP nodes the scan listed; they are not in {@code fabric}
 * @param gap why the scan is incomplete; null when it is whole
 */
public record Capture(
        Fabric fabric,
        int aggregationNodes,
        List<String> warnings,
        @Nullable String gap) {
    public Capture {
        warnings = List.copyOf(warnings);
    }

    public boolean isComplete() {
        return gap == null;
    }
}
