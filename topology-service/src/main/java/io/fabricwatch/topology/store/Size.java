package io.fabricwatch.topology.store;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.NodeKind;

/** What a graph holds, kept beside it so that lists decode nothing. */
public record Size(int switches, int hosts, int adapters, int links) {
    public static Size of(Fabric fabric) {
        return new Size(
                fabric.count(NodeKind.SWITCH),
                fabric.devices().hostCount(),
                fabric.count(NodeKind.ADAPTER),
                fabric.linkCount());
    }
}
