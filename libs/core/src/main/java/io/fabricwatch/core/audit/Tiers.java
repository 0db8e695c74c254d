package io.fabricwatch.core.audit;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Tells leaves from the switches above them. */
final class Tiers {
    private final Fabric fabric;
    private final int[] adapters;
    private final BitSet leaves = new BitSet();

    Tiers(Fabric fabric) {
        this.fabric = fabric;
        this.adapters = new int[fabric.nodeCount()];
        for (int slot = 0; slot < fabric.slotCount(); slot++) {
            if (fabric.peer(slot) != NONE && fabric.node(fabric.peerNode(slot)).isAdapter()) {
                adapters[fabric.nodeOf(slot)]++;
            }
        }
        for (int node = 0; node < adapters.length; node++) {
            leaves.set(node, fabric.node(node).isSwitch() && adapters[node] > 0 && !isSpineWithHosts(node));
        }
    }

    /** A management host on a spine does not make it a leaf: the switches below it hold more. */
    private boolean isSpineWithHosts(int node) {
        return switchLinks(node).count() > adapters[node]
                && switchLinks(node)
                                .map(fabric::peerNode)
                                .distinct()
                                .filter(other -> adapters[other] > adapters[node])
                                .count()
                        >= 2;
    }

    boolean isLeaf(int node) {
        return leaves.get(node);
    }

    IntStream leaves() {
        return leaves.stream();
    }

    IntStream uplinks(int leaf) {
        return switchLinks(leaf).filter(slot -> !isLeaf(fabric.peerNode(slot)));
    }

    IntStream hostLinks(int leaf) {
        return fabric.linkedSlots(leaf)
                .filter(slot -> fabric.node(fabric.peerNode(slot)).isAdapter());
    }

    private IntStream switchLinks(int node) {
        return fabric.linkedSlots(node)
                .filter(slot -> fabric.peerNode(slot) != node
                        && fabric.node(fabric.peerNode(slot)).isSwitch());
    }
}
