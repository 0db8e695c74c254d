package io.fabricwatch.core.ranks;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabricwatch.core.deviation.Link;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import io.fabricwatch.core.hostlist.Hostlist;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Random communicators, with interleaved ranks, on random fabrics with random faults. */
class RankPropertiesTest {
    private record Case(Fabric fabric, Communicator communicator) {
        Rank any(Random random) {
            return communicator.rank(random.nextInt(communicator.size()));
        }
    }

    private final Random random = new Random(6);

    @Test
    void instancesPartitionTheRanksAndLayersNest() {
        for (int round = 0; round < 60; round++) {
            Communicator communicator = next().communicator();
            Rank first = communicator.rank(0);
            for (int layer : first.layers()) {
                Set<List<Integer>> instances = new LinkedHashSet<>();
                for (int id = 0; id < communicator.size(); id++) {
                    Rank rank = communicator.rank(id);
                    assertThat(rank.ranks(layer)).contains(id).isSorted().hasSize(rank.rankCount(layer));
                    assertThat(rank.ranks(layer)).containsAll(rank.ranks(Math.max(0, layer - 1)));
                    instances.add(rank.ranks(layer));
                }
                assertThat(instances.stream().flatMap(List::stream))
                        .doesNotHaveDuplicates()
                        .hasSize(communicator.size());
                assertThat(instances.stream().map(List::size).toList()).isEqualTo(first.instanceSizes(layer));
            }
            assertThat(first.instances(first.layers().size() - 1)).hasSize(1);
        }
    }

    @Test
    void linksAreSymmetricAndAgreeWithAPlainSearch() {
        int checked = 0;
        for (int round = 0; round < 60; round++) {
            Case next = next();
            for (int pair = 0; pair < 8; pair++) {
                Rank from = next.any(random);
                Rank to = next.any(random);
                int top = from.layers().size() - 1;
                List<RankLink> links = from.links(top, to.rankId());
                assertThat(to.links(top, from.rankId()))
                        .map(back -> new RankLink(
                                back.protocol(),
                                back.hops(),
                                back.gbps(),
                                /* src= */ back.dst(),
                                /* dst= */ back.src()))
                        .containsExactlyInAnyOrderElementsOf(links);
                for (RankLink link : top == 0 ? List.<RankLink>of() : links) {
                    assertThat(hops(next.fabric(), link, 0)).isEqualTo(link.hops());
                    assertThat(hops(next.fabric(), link, link.gbps())).isEqualTo(link.hops());
                    assertThat(hops(next.fabric(), link, link.gbps() + 1)).isGreaterThan(link.hops());
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(500);
    }

    @Test
    void noOrderBeatsTheProposedRing() {
        for (int round = 0; round < 30; round++) {
            Case next = next();
            RankGraph graph = RankGraph.of(next.fabric());
            Ring best = next.communicator().ring();
            List<String> hosts = new ArrayList<>(best.hosts());
            assertThat(hosts)
                    .containsExactlyInAnyOrderElementsOf(next.communicator().hosts());
            assertThat(graph.communicator(Job.of(hosts, 1), List.of()).ring().before())
                    .isEqualTo(best.after());
            for (int shuffle = 0; shuffle < 20; shuffle++) {
                Collections.shuffle(hosts, random);
                Ring.Crossings other =
                        graph.communicator(Job.of(hosts, 1), List.of()).ring().before();
                assertThat(other.leaves()).isGreaterThanOrEqualTo(best.after().leaves());
                assertThat(other.pods()).isGreaterThanOrEqualTo(best.after().pods());
            }
        }
    }

    /** The switches on a shortest path over links of at least this rate. */
    private static int hops(Fabric fabric, RankLink link, double leastGbps) {
        int start = fabric.find(link.src().port().guid());
        Map<Integer, Integer> distances = new HashMap<>(Map.of(start, -1));
        Queue<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int node = queue.remove();
            fabric.linkedSlots(node)
                    .filter(slot -> fabric.rate(slot).gbps() >= leastGbps)
                    .map(fabric::peerNode)
                    .forEach(peer -> {
                        if (distances.putIfAbsent(peer, distances.get(node) + 1) == null) {
                            queue.add(peer);
                        }
                    });
        }
        return distances.getOrDefault(fabric.find(link.dst().port().guid()), Integer.MAX_VALUE);
    }

    private Case next() {
        int rails = 1 << random.nextInt(3);
        int hosts = 2 + random.nextInt(96 / rails);
        Fabric clean = new FatTree(hosts, rails, 8, 4).build();
        Faults faults = new Faults(clean);
        List<Integer> links = new ArrayList<>(clean.links().boxed().toList());
        Collections.shuffle(links, random);
        links.subList(3, links.size() / 2 + 3)
                .forEach(slot -> faults.degrade(slot, Rate.of(1 + random.nextInt(2), Speed.NDR)));
        // Three lost cables cannot part four uplinks or four rails.
        links.subList(0, 3).stream()
                .filter(slot -> rails == 4 || Link.at(clean, slot).b().adapter() == null)
                .forEach(faults::pull);
        List<String> names = new ArrayList<>(Hostlist.expand(String.format(Locale.ROOT, "gpu[001-%03d]", hosts)));
        Collections.shuffle(names, random);
        List<Job.Seat> seats =
                new ArrayList<>(Job.of(names.subList(0, 1 + random.nextInt(Math.min(hosts, 12))), 1 + random.nextInt(3))
                        .seats());
        Collections.shuffle(seats, random);
        Fabric fabric = faults.scan();
        return new Case(fabric, RankGraph.of(fabric).communicator(new Job(seats), List.of()));
    }
}
