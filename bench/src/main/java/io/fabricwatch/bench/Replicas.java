package io.fabricwatch.bench;

import io.fabricwatch.core.fabric.Fabric;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.GroupListing;

/** Snapshots a second from end to end, with one replica of each service and then with two. */
final class Replicas {
    private static final List<String> SERVICES =
            List.of("ingest-service", "topology-service", "compare-service", "slurm-export-service");
    private static final int FABRICS = 48;
    private static final int ROUNDS = 5;

    private final Fabric fabric = Fabrics.of(Fabrics.TYPICAL);
    private final Probe probe;
    private int swap;

    private Replicas(Probe probe) {
        this.probe = probe;
    }

    static void run(Path work) throws Exception {
        try (Served served = new Served(work);
                Probe probe = new Probe(served.broker())) {
            Replicas load = new Replicas(probe);
            byte[] master = Fabrics.capture(load.fabric, 0);
            for (int site = 0; site < FABRICS; site++) {
                probe.publish("site" + site, master);
            }
            load.measure("one replica");
            for (String service : SERVICES) {
                served.addReplica(service);
            }
            load.measure("two replicas");
            printShares(served.broker());
        }
    }

    private void measure(String name) throws ExecutionException, InterruptedException {
        snapshotsPerSecond();
        snapshotsPerSecond();
        System.out.printf("%s: %.1f snapshots of 2,000 adapters a second%n", name, snapshotsPerSecond());
    }

    private double snapshotsPerSecond() throws ExecutionException, InterruptedException {
        List<CompletableFuture<Double>> events = new ArrayList<>();
        long start = System.nanoTime();
        for (int round = 0; round < ROUNDS; round++, swap++) {
            byte[] capture = Fabrics.capture(Fabrics.withSwap(fabric, swap), swap);
            for (int site = 0; site < FABRICS; site++) {
                events.add(probe.publishSwap("site" + site, capture, swap));
            }
        }
        events.forEach(CompletableFuture::join);
        return events.size() / ((System.nanoTime() - start) / 1e9);
    }

    private static void printShares(String broker) throws ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", broker))) {
            List<String> groups = admin.listGroups().all().get().stream()
                    .map(GroupListing::groupId)
                    .toList();
            for (ConsumerGroupDescription group :
                    admin.describeConsumerGroups(groups).all().get().values()) {
                List<Integer> shares = group.members().stream()
                        .map(member -> member.assignment().topicPartitions().size())
                        .toList();
                System.out.println(group.groupId() + ": partitions of each member " + shares);
            }
        }
    }
}
