package io.fabricwatch.core.plan;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.hostlist.NameOrder;
import io.fabricwatch.core.match.Matching;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How much of a plan is cabled.
 *
 * @param inPlace the cables that join the planned ports, at whatever rate
 * @param racks a cable between two racks counts in both
 */
public record Progress(int cables, int inPlace, List<Rack> racks) {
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

    /** The total, then each rack that is not finished. */
    public List<String> lines() {
        return Stream.concat(
                        Stream.of("Cabled as planned: " + share(inPlace, cables)),
                        racks.stream()
                                .filter(rack -> rack.inPlace() < rack.cables())
                                .map(rack -> "  rack " + rack.rack() + ": " + share(rack.inPlace(), rack.cables())))
                .toList();
    }

    private static Rack sum(Rack one, Rack other) {
        return new Rack(one.rack(), one.cables() + other.cables(), one.inPlace() + other.inPlace());
    }

    /** Rounded down, so that 100% means every cable. */
    private static String share(int done, int all) {
        return done + " of " + all + " cables (" + (all == 0 ? 100 : 100L * done / all) + "%)";
    }
}
