package io.fabricwatch.core.hierarchy;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Node;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** What each node of an earlier graph is in a later one: the same GUID, else the same name, else the same cables. */
final class Successors {
    private final Fabric before;
    private final Fabric now;
    private final int[] successors;
    private final BitSet taken = new BitSet();
    private final BitSet superseded = new BitSet();
    private final Map<String, Integer> byIdentity = new HashMap<>();

    Successors(Fabric before, Fabric now) {
        this.before = before;
        this.now = now;
        successors = new int[before.nodeCount()];
        for (int node = 0; node < successors.length; node++) {
            assign(node, now.find(before.node(node).guid()));
        }
        for (int node = 0; node < successors.length; node++) {
            int namesake = successors[node] == NONE ? namesake(before.node(node)) : NONE;
            if (namesake != NONE && taken.get(namesake)) {
                superseded.set(node);
            } else if (namesake != NONE) {
                assign(node, namesake);
            }
        }
        for (int node = 0; node < successors.length; node++) {
            if (successors[node] == NONE && before.node(node).isSwitch()) {
                assign(node, switchInPlaceOf(node));
            }
        }
    }

    /** The later node, or {@code NONE} for one that is absent. */
    int of(int node) {
        return successors[node];
    }

    /** Whether a node is absent and another earlier node has taken its name. */
    boolean isSuperseded(int node) {
        return superseded.get(node);
    }

    /** The later node with this one's name and part. A bare host name may repeat, so it identifies no adapter. */
    int namesake(Node node) {
        if (!hasIdentity(node)) {
            return NONE;
        }
        if (byIdentity.isEmpty()) {
            byIdentity.put("", NONE);
            for (int later = 0; later < now.nodeCount(); later++) {
                if (hasIdentity(now.node(later))) {
                    byIdentity.put(identity(now.node(later)), later);
                }
            }
        }
        return byIdentity.getOrDefault(identity(node), NONE);
    }

    private static boolean hasIdentity(Node node) {
        return node.name() != null && (node.part() != null || !node.isAdapter());
    }

    private static String identity(Node node) {
        return (node.isAdapter() + "\n" + node.name() + "\n" + node.part()).toLowerCase(Locale.ROOT);
    }

    private void assign(int node, int successor) {
        successors[node] = successor;
        if (successor != NONE) {
            taken.set(successor);
        }
    }

    /** The new switch that most of this one's neighbours, of those that are present, are now cabled to. */
    private int switchInPlaceOf(int node) {
        Map<Integer, Integer> votes = new HashMap<>();
        int voters = 0;
        for (int slot : before.linkedSlots(node).toArray()) {
            int neighbour = successors[before.peerNode(slot)];
            int port = neighbour == NONE ? NONE : now.slot(neighbour, before.portOf(before.peer(slot)));
            if (port != NONE) {
                voters++;
                votes.merge(now.peerNode(port), 1, Integer::sum);
            }
        }
        for (Map.Entry<Integer, Integer> vote : votes.entrySet()) {
            int later = vote.getKey();
            if (2 * vote.getValue() > voters
                    && later != NONE
                    && !taken.get(later)
                    && now.node(later).isSwitch()) {
                return later;
            }
        }
        return NONE;
    }
}
