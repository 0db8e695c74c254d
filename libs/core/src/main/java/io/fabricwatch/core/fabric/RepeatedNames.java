package io.fabricwatch.core.fabric;

import java.util.Arrays;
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
            if (devices.size(device) > 1 && mayRepeat(nodes, devices.nodes(device))) {
                erased |= erase(nodes, devices.nodes(device));
            }
        }
        return erased;
    }

    /** Nearly every host passes this, so it must be cheap: it compares hashes that ignore letter case. */
    private static boolean mayRepeat(Node[] nodes, int[] members) {
        int[] hashes = new int[members.length];
        for (int i = 0; i < members.length; i++) {
            String part = nodes[members[i]].part();
            for (int at = 0; part != null && at < part.length(); at++) {
                hashes[i] = 31 * hashes[i] + (Math.min(part.charAt(at), 0x80) | 0x20);
            }
        }
        Arrays.sort(hashes);
        for (int i = 1; i < hashes.length; i++) {
            if (hashes[i] == hashes[i - 1]) {
                return true;
            }
        }
        return false;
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
