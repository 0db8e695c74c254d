package io.fabricwatch.core.match;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import java.util.HashMap;
import java.util.Map;

/** Finds the first matches where no name or GUID gives one: switches whose pattern of ports is unique on both sides. */
final class Signatures {
    private Signatures() {}

    /** Tries with the hosts' ports and then, as hosts are often off during bring-up, with the switch links alone. */
    static void seed(Matching matching) {
        seed(matching, true);
        if (!matching.hasSwitch()) {
            seed(matching, false);
        }
    }

    private static void seed(Matching matching, boolean withAdapters) {
        Map<Long, Integer> seen = unique(matching.current(), withAdapters);
        unique(matching.master(), withAdapters).forEach((signature, planned) -> {
            int candidate = seen.getOrDefault(signature, NONE);
            if (planned != NONE && candidate != NONE) {
                matching.pair(planned, candidate, Basis.POSITION);
            }
        });
    }

    /** Switches by signature, with {@link Fabric#NONE} for one that several share. */
    private static Map<Long, Integer> unique(Fabric fabric, boolean withAdapters) {
        Map<Long, Integer> switches = new HashMap<>();
        for (int node = 0; node < fabric.nodeCount(); node++) {
            if (fabric.node(node).isSwitch()) {
                switches.merge(signature(fabric, node, withAdapters), node, (a, b) -> NONE);
            }
        }
        return switches;
    }

    private static long signature(Fabric fabric, int node, boolean withAdapters) {
        long hash = 0;
        for (int slot = fabric.firstSlot(node); slot < fabric.endSlot(node); slot++) {
            if (fabric.peer(slot) == NONE || fabric.isInternal(slot)) {
                continue;
            }
            boolean adapter = fabric.node(fabric.peerNode(slot)).isAdapter();
            if (withAdapters || !adapter) {
                int far = adapter ? 0 : fabric.portOf(fabric.peer(slot));
                hash = (Long.rotateLeft(hash, 29) + (fabric.portOf(slot) << 8 | far)) * 0x9E3779B97F4A7C15L;
            }
        }
        return hash;
    }
}
