package io.fabricwatch.core.ranks;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.End;
import io.fabricwatch.core.deviation.Kind;
import io.fabricwatch.core.deviation.Link;
import io.fabricwatch.core.deviation.Severity;
import io.fabricwatch.core.fabric.Fabric;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The hosts of a job and the leaves that they are cabled to. */
public final class Footprint {
    private final Fabric fabric;
    private final Set<String> hostNames = new HashSet<>();
    private final BitSet adapters = new BitSet();
    private final BitSet leaves = new BitSet();

    /** How closely a deviation touches a job, from the most to the least. */
    public enum Scope {
        /** One of its hosts, or a cable of one. */
        HOST,
        /** One of its leaves, or a cable from one to another switch. */
        LEAF,
        /** Only another host on one of its leaves, which carries none of the job's traffic. */
        NEIGHBOUR;

        /** The name in JSON and in messages. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A deviation that touches the job. */
    public record Concern(Deviation deviation, Scope scope, boolean silenced) {
        /** Whether the job should not start on these hosts. */
        public boolean refuses() {
            return !silenced && scope != Scope.NEIGHBOUR && deviation.severity() != Severity.INFO;
        }
    }

    Footprint(RankGraph graph, Collection<String> hosts) {
        this.fabric = graph.fabric();
        for (String host : hosts) {
            hostNames.add(RankGraph.shortName(host));
            int device = graph.find(host);
            for (int node : device == NONE ? new int[0] : fabric.devices().nodes(device)) {
                adapters.set(node);
                fabric.linkedSlots(node).map(fabric::peerNode).forEach(leaves::set);
            }
        }
    }

    /** Empty for a deviation elsewhere in the fabric. */
    public Optional<Concern> concern(Deviation deviation, boolean silenced) {
        return Stream.concat(deviation.expected().stream(), deviation.observed().stream())
                .flatMap(link -> scope(link, deviation.kind()).stream())
                .min(Comparator.naturalOrder())
                .map(scope -> new Concern(deviation, scope, silenced));
    }

    private Optional<Scope> scope(Link link, Kind kind) {
        if (isOwnHost(link.a()) || isOwnHost(link.b())) {
            return Optional.of(Scope.HOST);
        }
        if (!isOwnLeaf(link.a()) && !isOwnLeaf(link.b())) {
            return Optional.empty();
        }
        boolean toHost = kind == Kind.HOST_MISSING || kind == Kind.HOST_UNEXPECTED || isAdapter(link.b());
        return Optional.of(toHost ? Scope.NEIGHBOUR : Scope.LEAF);
    }

    /** A deviation carries the master's names, so the GUID tells where the device has been renamed. */
    private boolean isOwnHost(End end) {
        int node = fabric.find(end.guid());
        return hostNames.contains(RankGraph.shortName(end.device())) || (node != NONE && adapters.get(node));
    }

    private boolean isOwnLeaf(End end) {
        int node = fabric.find(end.guid());
        if (node != NONE) {
            return leaves.get(node);
        }
        int device = fabric.devices().findSwitch(end.device());
        return device != NONE
                && Arrays.stream(fabric.devices().nodes(device))
                        .anyMatch(chip -> leaves.get(chip)
                                && (end.chip() == null
                                        || end.chip()
                                                .equalsIgnoreCase(
                                                        fabric.node(chip).part())));
    }

    private boolean isAdapter(End end) {
        int node = fabric.find(end.guid());
        return node != NONE
                ? fabric.node(node).isAdapter()
                : end.adapter() != null || fabric.devices().findHost(end.device()) != NONE;
    }
}
