package io.fabricwatch.core.hierarchy;

import io.fabricwatch.core.fabric.Node;

/** What hosts are called in a hierarchy, and which of their adapters decide their place. */
public interface HostRules {
    /** Names as scanned, and every adapter. */
    HostRules AS_SCANNED = new HostRules() {};

    default String rename(String host) {
        return host;
    }

    default boolean counts(Node adapter) {
        return true;
    }
}
