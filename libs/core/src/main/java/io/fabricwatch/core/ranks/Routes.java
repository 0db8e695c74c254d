package io.fabricwatch.core.ranks;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shortest paths between adapter ports. Only the searches from the last few leaves are kept. */
final class Routes {
    private static final int KEPT = 32;

    private final Fabric fabric;
    /** Switches and routers numbered densely, so that a search costs nothing for each adapter. */
    private final int[] indexOfNode;

    private final int switches;
    private final Map<Integer, Reach> recent = new LinkedHashMap<>(KEPT, 1, true);

    record Route(int hops, double gbps) {}

    /** From one switch to every other: the chips crossed, 0 where unreachable, and the best rate. */
    private static final class Reach {
        final int[] hops;
        final double[] gbps;

        Reach(int switches) {
            hops = new int[switches];
            gbps = new double[switches];
        }
    }

    Routes(Fabric fabric) {
        this.fabric = fabric;
        this.indexOfNode = new int[fabric.nodeCount()];
        int count = 0;
        for (int node = 0; node < indexOfNode.length; node++) {
            indexOfNode[node] = fabric.node(node).isAdapter() ? NONE : count++;
        }
        this.switches = count;
    }

    /** The route between two cabled adapter slots, or null where there is none. */
    @Nullable
    Route between(int from, int to) {
        double ends = Math.min(fabric.rate(from).gbps(), fabric.rate(to).gbps());
        if (fabric.peer(from) == to) {
            return new Route(0, ends);
        }
        int target = indexOfNode[fabric.peerNode(to)];
        if (target == NONE || indexOfNode[fabric.peerNode(from)] == NONE) {
            return null;
        }
        Reach reach = reach(fabric.peerNode(from));
        return reach.hops[target] == 0 ? null : new Route(reach.hops[target], Math.min(ends, reach.gbps[target]));
    }

    private synchronized Reach reach(int leaf) {
        Reach reach = recent.computeIfAbsent(leaf, this::search);
        if (recent.size() > KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return reach;
    }

    /** Breadth first, so a switch's rate is final before any switch behind it is reached. */
    private Reach search(int leaf) {
        Reach reach = new Reach(switches);
        int[] queue = new int[switches];
        int queued = 0;
        queue[queued++] = leaf;
        reach.hops[indexOfNode[leaf]] = 1;
        reach.gbps[indexOfNode[leaf]] = Double.POSITIVE_INFINITY;
        for (int next = 0; next < queued; next++) {
            int node = queue[next];
            int near = indexOfNode[node];
            for (int slot = fabric.firstSlot(node); slot < fabric.endSlot(node); slot++) {
                int far = fabric.peer(slot) == NONE ? NONE : indexOfNode[fabric.peerNode(slot)];
                if (far == NONE) {
                    continue;
                }
                if (reach.hops[far] == 0) {
                    reach.hops[far] = reach.hops[near] + 1;
                    queue[queued++] = fabric.peerNode(slot);
                }
                if (reach.hops[far] == reach.hops[near] + 1) {
                    double through =
                            Math.min(reach.gbps[near], fabric.rate(slot).gbps());
                    reach.gbps[far] = Math.max(reach.gbps[far], through);
                }
            }
        }
        return reach;
    }
}
