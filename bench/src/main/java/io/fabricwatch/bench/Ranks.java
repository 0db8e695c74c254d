package io.fabricwatch.bench;

import com.sun.management.ThreadMXBean;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.ranks.Job;
import io.fabricwatch.core.ranks.RankGraph;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** The time and memory that building a communicator takes, by its size, on the large fabric. */
final class Ranks {
    private static final int RANKS_PER_HOST = 8;
    private static final int ROUNDS = 21;

    private Ranks() {}

    static void run() {
        Fabric fabric = Fabrics.of(Fabrics.LARGE);
        RankGraph graph = RankGraph.of(fabric);
        List<String> hosts = fabric.nodes().stream()
                .filter(Node::isAdapter)
                .map(Node::displayName)
                .distinct()
                .toList();
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The largest comes first, so that the smaller ones run compiled code too.
        for (int count : new int[] {Fabrics.LARGE, Fabrics.LARGE / 10, Fabrics.LARGE / 100}) {
            List<Double> millis = new ArrayList<>();
            long bytes = 0;
            int ranks = 0;
            for (int round = 0; round < ROUNDS; round++) {
                long allocated = thread.getCurrentThreadAllocatedBytes();
                long start = System.nanoTime();
                ranks = graph.communicator(Job.of(hosts.subList(0, count), RANKS_PER_HOST), List.of())
                        .size();
                millis.add((System.nanoTime() - start) / 1e6);
                bytes = thread.getCurrentThreadAllocatedBytes() - allocated;
            }
            System.out.printf("%7d ranks: %7.2f ms, %6.2f MB allocated%n", ranks, Timed.median(millis), bytes / 1e6);
        }
    }
}
