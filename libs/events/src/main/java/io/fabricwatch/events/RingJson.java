package io.fabricwatch.events;

import io.fabricwatch.core.ranks.Ring;
import java.util.List;

/** The best order of hosts for a ring, with the crossings of the given order and of this one. */
public record RingJson(List<String> hosts, CrossingsJson before, CrossingsJson after) {

    /** How many steps of a ring lead to another leaf group, and to another pod. */
    public record CrossingsJson(int leaves, int pods) {}

    public static RingJson of(Ring ring) {
        return new RingJson(
                ring.hosts(),
                new CrossingsJson(ring.before().leaves(), ring.before().pods()),
                new CrossingsJson(ring.after().leaves(), ring.after().pods()));
    }
}
