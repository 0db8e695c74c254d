package io.fabricwatch.core.fabric;

/** What a node is. */
public enum NodeKind {
    SWITCH,
    ADAPTER,
    ROUTER
}
