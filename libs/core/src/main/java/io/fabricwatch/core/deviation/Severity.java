package io.fabricwatch.core.deviation;

import java.util.Locale;

/** How urgent a deviation is, from the most to the least. */
public enum Severity {
    CRITICAL,
    WARNING,
    INFO;

    /** The name in JSON and in messages. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
