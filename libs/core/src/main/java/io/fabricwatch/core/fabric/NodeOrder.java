package io.fabricwatch.core.fabric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** The order of a fabric's nodes: those without a GUID by name, then the rest by GUID. */
final class NodeOrder {
    private NodeOrder() {}

    /** The positions in {@code nodes} that are not {@code removed}, sorted. */
    static int[] of(List<Node> nodes, BitSet removed) {
        List<Integer> planned = new ArrayList<>();
        long[] keys = new long[nodes.size()];
        int[] scanned = new int[nodes.size()];
        int count = 0;
        for (int node = removed.nextClearBit(0); node < nodes.size(); node = removed.nextClearBit(node + 1)) {
            Guid guid = nodes.get(node).guid();
            if (guid.isKnown()) {
                keys[count] = guid.value();
                scanned[count++] = node;
            } else {
                planned.add(node);
            }
        }
        if (!planned.isEmpty()) {
            planned.sort(Comparator.comparing(
                    nodes::get,
                    Comparator.comparing(Node::displayName)
                            .thenComparing(node -> node.part() == null ? "" : node.part())
                            .thenComparing(Node::kind)));
        }
        int[] order = new int[planned.size() + count];
        for (int i = 0; i < planned.size(); i++) {
            order[i] = planned.get(i);
        }
        int[] positions = radixSort(Arrays.copyOf(keys, count));
        for (int i = 0; i < count; i++) {
            order[planned.size() + i] = scanned[positions[i]];
        }
        return order;
    }

    /** Positions in ascending unsigned order of their keys. The JDK sorts by a key only through boxed values. */
    private static int[] radixSort(long[] keys) {
        int[] from = new int[keys.length];
        int[] to = new int[keys.length];
        for (int i = 0; i < from.length; i++) {
            from[i] = i;
        }
        for (int shift = 0; shift < Long.SIZE; shift += 11) {
            distribute(keys, shift, from, to);
            int[] spare = from;
            from = to;
            to = spare;
        }
        return from;
    }

    private static void distribute(long[] keys, int shift, int[] from, int[] to) {
        int[] starts = new int[2049];
        for (long key : keys) {
            starts[((int) (key >>> shift) & 2047) + 1]++;
        }
        for (int digit = 1; digit < starts.length; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (int position : from) {
            to[starts[(int) (keys[position] >>> shift) & 2047]++] = position;
        }
    }
}
