package io.fabricwatch.core.match;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.NodeKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Pairs each node of a master with at most one node of a scan. */
public final class Matching {
    private final Fabric master;
    private final Fabric current;
    private final int[] currentOf;
    private final int[] masterOf;
    private final @Nullable Basis[] bases;
    private int switchPairs;

    private Matching(Fabric master, Fabric current) {
        this.master = master;
        this.current = current;
        currentOf = new int[master.nodeCount()];
        masterOf = new int[current.nodeCount()];
        bases = new Basis[master.nodeCount()];
        Arrays.fill(currentOf, NONE);
        Arrays.fill(masterOf, NONE);
    }

    /** Matches by GUID, then by name, then by position. Both fabrics must have had their planes folded. */
    public static Matching of(Fabric master, Fabric current) {
        Matching matching = new Matching(master, current);
        ByName names = new ByName(matching);
        names.matchDirectorChips();
        ByGuid.match(matching);
        names.match();
        SwitchVotes.match(matching);
        if (matching.switchPairs == 0) {
            Signatures.seed(matching);
            SwitchVotes.match(matching);
        }
        AdapterPlaces.match(matching);
        names.matchLeftoverAdapters();
        return matching;
    }

    /** The same fabrics matched anew, with the switches that only position identifies paired as in another matching. */
    public Matching withSwitchesOf(Matching other) {
        Matching matching = new Matching(master, current);
        ByName names = new ByName(matching);
        ByGuid.match(matching);
        names.match();
        for (int node = 0; node < master.nodeCount(); node++) {
            if (master.kind(node) != NodeKind.ADAPTER && other.currentOf(node) != NONE) {
                matching.pair(node, other.currentOf(node), other.basis(node) == Basis.TIE ? Basis.TIE : Basis.POSITION);
            }
        }
        AdapterPlaces.match(matching);
        names.matchLeftoverAdapters();
        return matching;
    }

    /** How many switches and routers were matched. */
    public int switchPairs() {
        return switchPairs;
    }

    public Fabric master() {
        return master;
    }

    public Fabric current() {
        return current;
    }

    /** The scanned node that a node of the master is, or {@link Fabric#NONE}. */
    public int currentOf(int masterNode) {
        return currentOf[masterNode];
    }

    /** The master's node that a scanned node is, or {@link Fabric#NONE}. */
    public int masterOf(int currentNode) {
        return masterOf[currentNode];
    }

    /** Null for a node that has no match. */
    public @Nullable Basis basis(int masterNode) {
        return bases[masterNode];
    }

    /** The scanned slot of the same port of the same node, or {@link Fabric#NONE}. */
    public int currentSlot(int masterSlot) {
        int node = masterSlot == NONE ? NONE : currentOf[master.nodeOf(masterSlot)];
        return node == NONE ? NONE : current.slot(node, master.portOf(masterSlot));
    }

    /** The master's slot of the same port of the same node, or {@link Fabric#NONE}. */
    public int masterSlot(int currentSlot) {
        int node = currentSlot == NONE ? NONE : masterOf[current.nodeOf(currentSlot)];
        return node == NONE ? NONE : master.slot(node, current.portOf(currentSlot));
    }

    /** Whether the link at a slot of the master joins the same two ports in the scan. */
    public boolean isInPlace(int masterSlot) {
        int near = currentSlot(masterSlot);
        return near != NONE && current.peer(near) != NONE && current.peer(near) == currentSlot(master.peer(masterSlot));
    }

    /** Whether at least one switch was matched. Without one, positions mean nothing. */
    public boolean hasSwitch() {
        return switchPairs > 0;
    }

    /** The scanned slot that is plugged into the far port of the master's link at this slot. */
    int occupant(int masterSlot) {
        int far = currentSlot(master.peer(masterSlot));
        return far == NONE ? NONE : current.peer(far);
    }

    /** Whether both nodes are unmatched and of one kind. */
    boolean canPair(int masterNode, int currentNode) {
        return currentOf[masterNode] == NONE
                && masterOf[currentNode] == NONE
                && master.kind(masterNode) == current.kind(currentNode);
    }

    /** Matches the two nodes if {@link #canPair} allows it. */
    void pair(int masterNode, int currentNode, Basis basis) {
        if (canPair(masterNode, currentNode)) {
            currentOf[masterNode] = currentNode;
            masterOf[currentNode] = masterNode;
            bases[masterNode] = basis;
            switchPairs += master.kind(masterNode) == NodeKind.ADAPTER ? 0 : 1;
        }
    }
}
