package io.fabricwatch.core.plan;

import io.fabricwatch.core.Words;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.hostlist.NameOrder;
import io.fabricwatch.core.match.Matching;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How much of a plan is cabled.
 *
 * @param inPlace the cables that join the planned ports, at whatever rate
 * @param racks a cable between two racks counts in both
 */
public record Progress(int cables, int inPlace, List<Rack> racks) {
    private static final int RACKS_SHOWN = 100;

    /** The cables with an end in one rack. */
    public record Rack(String rack, int cables, int inPlace) {}

    public Progress {
        racks = List.copyOf(racks);
    }

    public static Progress of(Matching matching) {
        Fabric plan = matching.master();
        Map<String, Rack> racks = new HashMap<>();
        int cables = 0;
        int inPlace = 0;
        for (int slot : plan.links().filter(link -> !plan.isInternal(link)).toArray()) {
            int done = matching.isInPlace(slot) ? 1 : 0;
            cables++;
            inPlace += done;
            String near = plan.node(plan.nodeOf(slot)).location().rack();
            String far = plan.node(plan.peerNode(slot)).location().rack();
            if (near != null) {
                racks.merge(near, new Rack(near, 1, done), Progress::sum);
            }
            if (far != null && !far.equals(near)) {
                racks.merge(far, new Rack(far, 1, done), Progress::sum);
            }
        }
        Map<String, Rack> sorted = new TreeMap<>(NameOrder.INSTANCE);
        sorted.putAll(racks);
        return new Progress(cables, inPlace, new ArrayList<>(sorted.values()));
    }

    /** The total and the racks that are not finished. The share is rounded down, so that 100% means every cable. */
    public String summary() {
        List<String> open = racks.stream()
                .filter(rack -> rack.inPlace() < rack.cables())
                .map(rack -> rack.rack() + " (" + rack.inPlace() + " of " + rack.cables() + ")")
                .toList();
        return inPlace + " of " + Words.count(cables, "planned cable") + " are in place ("
                + 100L * inPlace / Math.max(cables, 1) + "%)."
                + (open.isEmpty() ? "" : " Unfinished racks: " + Words.list(open, RACKS_SHOWN) + ".");
    }

    private static Rack sum(Rack one, Rack other) {
        return new Rack(one.rack(), one.cables() + other.cables(), one.inPlace() + other.inPlace());
    }
}
