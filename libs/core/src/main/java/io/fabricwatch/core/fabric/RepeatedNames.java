package io.fabricwatch.core.fabric;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Finds descriptions that several nodes share. A cloned image or a factory default gives those, so they name nothing. */
final class RepeatedNames {
    private RepeatedNames() {}

    /** Takes the identity from every such node, and says whether there was one. */
    static boolean erase(Node[] nodes, Devices devices) {
        boolean erased = false;
        for (int device = 0; device < devices.count(); device++) {
            if (devices.size(device) > 1) {
                erased |= erase(nodes, devices.nodes(device));
            }
        }
        return erased;
    }

    private static boolean erase(Node[] nodes, int[] members) {
        boolean erased = false;
        Map<String, Integer> firstWithPart = new HashMap<>();
        for (int member : members) {
            Node node = nodes[member];
            // A bare host name on several adapters is a multi-rail host.
            if (node.name() == null || !node.guid().isKnown() || (node.isAdapter() && node.part() == null)) {
                continue;
            }
            String part = node.part() == null ? "" : node.part().toLowerCase(Locale.ROOT);
            Integer first = firstWithPart.putIfAbsent(part, member);
            if (first != null) {
                nodes[first] = withoutName(nodes[first]);
                nodes[member] = withoutName(node);
                erased = true;
            }
        }
        return erased;
    }

    private static Node withoutName(Node node) {
        return node.withIdentity(null, node.isAdapter() ? null : node.part());
    }
}
