package io.fabricwatch.core.ranks;

import java.util.Locale;

/** The part of the hierarchy that a layer stands for. */
public enum Level {
    HOST,
    LEAF,
    POD,
    FABRIC;

    /** The name in JSON and in messages. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
