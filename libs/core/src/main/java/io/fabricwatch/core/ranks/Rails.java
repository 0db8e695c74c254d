package io.fabricwatch.core.ranks;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.hostlist.NameOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Pairs the ports of two hosts into the rails that they share. */
final class Rails {
    private static final Pattern COUNTED_FROM_ONE = Pattern.compile("hca-([0-9]{1,4})");

    private final List<Integer> left;
    private final List<Integer> right;
    private final List<Pair> pairs = new ArrayList<>();

    /** The slots of a rail at its two hosts. */
    record Pair(int from, int to) {}

    private Rails(List<Integer> from, List<Integer> to) {
        this.left = new ArrayList<>(from);
        this.right = new ArrayList<>(to);
    }

    /** A host's cabled slots, in the order of its adapters. */
    static List<Integer> of(Fabric fabric, int device) {
        return Arrays.stream(fabric.devices().nodes(device))
                .flatMap(fabric::linkedSlots)
                .boxed()
                .sorted(Comparator.comparing(slot -> name(fabric, slot), NameOrder.INSTANCE))
                .toList();
    }

    /**
     * Hosts that mostly name their adapters alike share the rails of one name. Other ports pair up on a common leaf,
     * and then in order. The result does not depend on which host is first.
     *
     * @param whole whether neither host is short of rails; only then is an odd name not the trace of a lost one
     */
    static List<Pair> shared(Fabric fabric, List<Integer> from, List<Integer> to, boolean whole) {
        Rails rails = new Rails(from, to);
        rails.pair(slot -> fabric.node(fabric.nodeOf(slot)).part() == null ? null : name(fabric, slot));
        boolean alike = rails.pairs.size() * 2 > Math.min(from.size(), to.size());
        if (!alike) {
            rails = new Rails(from, to);
        }
        if (!alike || whole) {
            // A cable from adapter to adapter has no leaf, so it stands for itself.
            rails.pair(slot -> fabric.node(fabric.peerNode(slot)).isAdapter()
                    ? -1 - Math.min(slot, fabric.peer(slot))
                    : fabric.peerNode(slot));
            rails.pair(slot -> 0);
        }
        rails.pairs.sort(Comparator.comparingInt(pair -> from.indexOf(pair.from())));
        return rails.pairs;
    }

    /** Pairs the ports with equal keys, each side in its own order. A null key pairs with nothing. */
    private void pair(Key keyOf) {
        Map<Object, Queue<Integer>> waiting = new HashMap<>();
        for (int slot : right) {
            Object key = keyOf.of(slot);
            if (key != null) {
                waiting.computeIfAbsent(key, first -> new ArrayDeque<>()).add(slot);
            }
        }
        for (Integer slot : List.copyOf(left)) {
            Queue<Integer> partners = waiting.get(keyOf.of(slot));
            if (partners != null && !partners.isEmpty()) {
                Integer partner = partners.remove();
                pairs.add(new Pair(slot, partner));
                left.remove(slot);
                right.remove(partner);
            }
        }
    }

    private interface Key {
        @Nullable
        Object of(int slot);
    }

    private static String name(Fabric fabric, int slot) {
        return linuxName(Objects.requireNonNullElse(
                        fabric.node(fabric.nodeOf(slot)).part(), "")) + "/" + fabric.portOf(slot);
    }

    /** One fabric may call the same adapter {@code HCA-1} on some hosts and {@code mlx5_0} on others. */
    static String linuxName(String adapter) {
        String lower = adapter.toLowerCase(Locale.ROOT);
        Matcher counted = COUNTED_FROM_ONE.matcher(lower);
        return counted.matches() ? "mlx5_" + (Integer.parseInt(counted.group(1)) - 1) : lower;
    }
}
