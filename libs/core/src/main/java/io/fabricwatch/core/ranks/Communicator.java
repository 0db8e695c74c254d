package io.fabricwatch.core.ranks;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The ranks of one job on one graph. It never changes, and keeps nothing for a pair of ranks. */
public final class Communicator {
    private final RankGraph graph;
    private final List<Member> members;
    private final int[] hostOfRank;
    private final int[] deviceOfRank;
    private final List<Layer> layers;

    Communicator(RankGraph graph, Job job, List<HostProfile> profiles) {
        this.graph = graph;
        this.members = Member.resolve(graph, job.hosts(), profiles);
        this.hostOfRank = new int[job.seats().size()];
        this.deviceOfRank = new int[hostOfRank.length];
        Map<String, Integer> numbers = new HashMap<>();
        int[] ranksOfHost = new int[members.size()];
        for (int rank = 0; rank < hostOfRank.length; rank++) {
            Job.Seat seat = job.seats().get(rank);
            hostOfRank[rank] = numbers.computeIfAbsent(seat.host(), first -> numbers.size());
            deviceOfRank[rank] = seat.device();
            ranksOfHost[hostOfRank[rank]]++;
        }
        this.layers = Layers.of(graph, members, ranksOfHost);
    }

    /** The number of ranks. */
    public int size() {
        return hostOfRank.length;
    }

    /** The communicator as this rank sees it. Throws {@link BadInputException} where there is no such rank. */
    public Rank rank(int id) {
        if (id < 0 || id >= size()) {
            throw new BadInputException("there is no rank " + id + ": the communicator has ranks 0 to " + (size() - 1));
        }
        return new Rank(this, id);
    }

    /** Each host once, in the order of their lowest ranks. */
    public List<String> hosts() {
        return members.stream().map(Member::name).toList();
    }

    /** The order of the hosts whose ring crosses the fewest leaves and pods. */
    public Ring ring() {
        return Ring.of(graph, members, layers);
    }

    /** Where a profile and the fabric disagree: through a dead adapter, or a mistake in the profile. */
    public List<String> warnings() {
        Map<String, List<String>> lacking = new TreeMap<>();
        for (Member member : members) {
            member.absentAdapters(graph.fabric())
                    .forEach(adapter -> lacking.computeIfAbsent(adapter, first -> new ArrayList<>())
                            .add(member.name()));
        }
        List<String> warnings = new ArrayList<>();
        lacking.forEach((adapter, hosts) ->
                warnings.add("the profile's adapter " + adapter + " is not in the fabric on " + Words.list(hosts, 3)));
        IntStream.range(0, size())
                .filter(rank -> !member(rank).profile().adapters().isEmpty())
                .filter(rank -> member(rank).profile().nearestAdapter(device(rank)) == null)
                .findFirst()
                .ifPresent(rank -> warnings.add(
                        "the profile of " + member(rank).name() + " has no adapter for device " + device(rank)));
        return warnings;
    }

    RankGraph graph() {
        return graph;
    }

    int layerCount() {
        return layers.size();
    }

    Layer layer(int number) {
        if (number < 0 || number >= layers.size()) {
            throw new BadInputException("there is no layer " + number + ": the communicator has "
                    + (layers.size() == 1 ? "only layer 0" : "layers 0 to " + (layers.size() - 1)));
        }
        return layers.get(number);
    }

    int host(int rank) {
        return hostOfRank[rank];
    }

    Member member(int rank) {
        return members.get(hostOfRank[rank]);
    }

    int device(int rank) {
        return deviceOfRank[rank];
    }
}
