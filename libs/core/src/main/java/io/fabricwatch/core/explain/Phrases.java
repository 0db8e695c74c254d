package io.fabricwatch.core.explain;

import io.fabricwatch.core.Words;
import io.fabricwatch.core.deviation.End;
import io.fabricwatch.core.fabric.Location;
import java.util.ArrayList;
import java.util.List;

/** How summaries and repairs name ports. A repair also gives labels and racks; a summary stays short. */
final class Phrases {
    /** How many things a sentence lists. The deviation's links have them all. */
    static final int LISTED = 8;

    private Phrases() {}

    static String in(Location location) {
        return location.isKnown() ? " in " + location : "";
    }

    /** {@code leaf01 port 3}, or {@code gpu003 mlx5_0}. */
    static String brief(End end) {
        return end.adapter() != null && end.port() == 1 ? end.node() : end.node() + " port " + end.port();
    }

    /** {@code leaf01 port 3 (1/2/1) in rack A04 U12}. */
    static String full(End end) {
        return end + in(end.location());
    }

    /** {@code leaf01 ports 3 and 4}. */
    static String brief(List<End> ends) {
        List<String> parts = new ArrayList<>();
        boolean together = onOneNode(ends);
        for (End end : ends) {
            parts.add(together ? Integer.toString(end.port()) : brief(end));
        }
        return (together ? ends.get(0).node() + " ports " : "") + Words.list(parts, LISTED);
    }

    /** {@code leaf01 ports 3 (1/2/1) and 4 (1/2/2) in rack A04 U12}. */
    static String full(List<End> ends) {
        List<String> parts = new ArrayList<>();
        boolean together = onOneNode(ends);
        for (End end : ends) {
            parts.add(together ? end.numberAndLabel() : full(end));
        }
        String list = Words.list(parts, LISTED);
        return together ? ends.get(0).node() + " ports " + list + in(ends.get(0).location()) : list;
    }

    /** Steps of a repair in one sentence. */
    static String steps(List<String> steps) {
        int shown = Math.min(steps.size(), 2 * LISTED);
        String more =
                shown < steps.size() ? "; and " + (steps.size() - shown) + " more, as the expected links show" : "";
        return String.join("; ", steps.subList(0, shown)) + more;
    }

    static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static boolean onOneNode(List<End> ends) {
        for (End end : ends) {
            if (!end.node().equals(ends.get(0).node())) {
                return false;
            }
        }
        return ends.size() > 1;
    }
}
