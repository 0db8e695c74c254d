package io.fabricwatch.standalone.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabricwatch.events.Topic;
import io.fabricwatch.formats.Source;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Collectors that send good and bad records, and remember where the broker put each. */
final class Traffic implements AutoCloseable {
    private final KafkaProducer<String, byte[]> producer;
    private final List<Site> sites;
    private final Random random;
    private final Map<String, List<Future<RecordMetadata>>> good = new HashMap<>();
    private final List<Future<RecordMetadata>> bad = new ArrayList<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private Future<?> flow;

    Traffic(String broker, List<Site> sites, long seed) {
        this.sites = sites;
        this.random = new Random(seed);
        this.producer = new KafkaProducer<>(
                Map.of(
                        "bootstrap.servers", broker,
                        "compression.type", "zstd",
                        "max.request.size", 300_000_000,
                        "buffer.memory", 400_000_000,
                        "max.block.ms", 600_000,
                        "delivery.timeout.ms", 600_000),
                new StringSerializer(),
                new ByteArraySerializer());
    }

    /** Returns when each fabric has a snapshot to wait for. */
    void start() {
        step();
        flow = timer.scheduleWithFixedDelay(this::step, 1, 1, TimeUnit.SECONDS);
    }

    /** Returns when the broker has every record. */
    void stop() throws InterruptedException, ExecutionException {
        if (!flow.cancel(false)) {
            flow.get();
        }
        timer.submit(producer::flush).get();
    }

    private synchronized void step() {
        for (Site site : sites) {
            if (random.nextBoolean()) {
                site.change();
            }
            scan(site);
            if (random.nextInt(5) == 0) {
                sendBad(site);
            }
        }
    }

    synchronized void scan(Site site) {
        Future<RecordMetadata> sent = send(site.name, site.scan().getBytes(UTF_8));
        good.computeIfAbsent(site.name, name -> new ArrayList<>()).add(sent);
    }

    synchronized void sendOversize(Site site) {
        byte[] scan = site.scan().getBytes(UTF_8);
        byte[] padded = Arrays.copyOf(scan, Math.toIntExact(Source.MAX_BYTES + 1L));
        Arrays.fill(padded, scan.length, padded.length, (byte) '\n');
        bad.add(send(site.name, padded));
    }

    private void sendBad(Site site) {
        byte[] scan = site.scan().getBytes(UTF_8);
        byte[] garbage = new byte[1 + random.nextInt(5000)];
        random.nextBytes(garbage);
        bad.add(
                switch (bad.size() % 6) {
                    case 0 -> send(site.name, garbage);
                    case 1 -> send(site.name, null);
                    case 2 -> send("../" + site.name, scan);
                    default -> send(site.name, Arrays.copyOf(scan, 1 + random.nextInt(scan.length * 9 / 10)));
                });
    }

    private Future<RecordMetadata> send(String key, byte[] value) {
        return producer.send(new ProducerRecord<>(Topic.SNAPSHOTS.topicName(), key, value));
    }

    /** When the broker appended each good snapshot of a fabric. */
    synchronized List<Instant> goodTimes(Site site) {
        return good.get(site.name).stream()
                .map(sent -> Instant.ofEpochMilli(acknowledged(sent).timestamp()))
                .toList();
    }

    /** The bad records, named as a rejection names its source. */
    synchronized List<String> badSources() {
        return bad.stream()
                .map(Traffic::acknowledged)
                .map(place -> place.topic() + "/" + place.partition() + "/" + place.offset())
                .toList();
    }

    private static RecordMetadata acknowledged(Future<RecordMetadata> sent) {
        try {
            return sent.get();
        } catch (InterruptedException | ExecutionException failure) {
            throw new AssertionError(failure);
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        producer.close(Duration.ZERO);
    }
}
