package io.fabricwatch.core.hierarchy;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.FabricBuilder;
import io.fabricwatch.core.fabric.Guid;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.fabric.NodeKind;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.hostlist.Hostlist;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Builds odd fabrics from hostlists, and prints hierarchies on one line. */
final class Cabling {
    private final FabricBuilder fabric = new FabricBuilder();
    private final Map<String, Integer> switches = new HashMap<>();
    private final Map<String, Integer> rails = new HashMap<>();

    /** Gives each host one more adapter for each of the switches. */
    Cabling hosts(String hosts, String leaves) {
        for (String host : Hostlist.expand(hosts)) {
            for (String leaf : Hostlist.expand(leaves)) {
                int rail = rails.merge(host, 1, Integer::sum) - 1;
                connect(add(NodeKind.ADAPTER, 1, host + " mlx5_" + rail), switchCalled(leaf));
            }
        }
        return this;
    }

    Cabling mesh(String lower, String upper) {
        for (String a : Hostlist.expand(lower)) {
            Hostlist.expand(upper).forEach(b -> connect(switchCalled(a), switchCalled(b)));
        }
        return this;
    }

    Fabric build() {
        return fabric.build();
    }

    String tree() {
        return tree(build());
    }

    static String tree(Fabric fabric) {
        return print(Hierarchy.of(fabric).roots());
    }

    private static String print(List<Group> groups) {
        return groups.stream()
                .map(g -> g.name()
                        + (g.level() == 0 ? "=" + Hostlist.compress(g.hosts()) : "(" + print(g.children()) + ")"))
                .collect(Collectors.joining(" "));
    }

    private int switchCalled(String name) {
        return switches.computeIfAbsent(name, unused -> add(NodeKind.SWITCH, 100, name));
    }

    private int add(NodeKind kind, int ports, String description) {
        Guid guid = new Guid(fabric.nodeCount() + 1);
        return fabric.add(Node.scanned(kind, guid, guid, ports, description));
    }

    private void connect(int a, int b) {
        fabric.connect(a, freePort(a), b, freePort(b), Rate.ANY);
    }

    private int freePort(int node) {
        int port = 1;
        while (fabric.isLinked(node, port)) {
            port++;
        }
        return port;
    }
}
