package io.fabricwatch.core.placement;

import java.util.List;

/** One line of a topology file. In a valid file it has child switches or nodes, and never both. */
public record Switch(String name, List<String> switches, List<String> nodes) {
    public Switch {
        switches = List.copyOf(switches);
        nodes = List.copyOf(nodes);
    }

    public static Switch leaf(String name, List<String> nodes) {
        return new Switch(name, List.of(), nodes);
    }

    public boolean isLeaf() {
        return switches.isEmpty();
    }
}
