package io.fabricwatch.core.audit;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.hierarchy.Group;
import io.fabricwatch.core.hierarchy.Hierarchy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A named host with its cabled ports.
 *
 * @param slots the host's ends of its cables
 * @param rails the name of each, such as {@code mlx5_3}; empty where the adapter has none
 * @param group its leaf group's name; empty for a host on no leaf
 */
record HostPorts(String name, String family, String group, List<Integer> slots, List<String> rails) {
    static List<HostPorts> all(Fabric fabric) {
        Hierarchy hierarchy = Hierarchy.of(fabric);
        List<HostPorts> hosts = new ArrayList<>();
        for (int device = 0; device < fabric.devices().count(); device++) {
            Node first = fabric.node(fabric.devices().firstNode(device));
            if (first.isAdapter() && first.name() != null) {
                List<Integer> slots = Arrays.stream(fabric.devices().nodes(device))
                        .flatMap(fabric::linkedSlots)
                        .boxed()
                        .toList();
                Group leaf = hierarchy.leafOf(first.name());
                hosts.add(new HostPorts(
                        first.name(),
                        Likeness.family(first),
                        leaf == null ? "" : leaf.name(),
                        slots,
                        slots.stream().map(slot -> rail(fabric, slot)).toList()));
            }
        }
        return hosts;
    }

    private static String rail(Fabric fabric, int slot) {
        String adapter = fabric.node(fabric.nodeOf(slot)).part();
        int port = fabric.portOf(slot);
        return adapter == null ? "" : port == 1 ? adapter : adapter + " port " + port;
    }

    /** Shared by the hosts of one family on the same leaves. */
    List<String> neighbourhood() {
        return List.of(group, family);
    }
}
