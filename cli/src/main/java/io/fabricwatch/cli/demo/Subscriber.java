package io.fabricwatch.cli.demo;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.CommandFailure;
import io.fabricwatch.cli.Exit;
import io.fabricwatch.events.Json;
import io.fabricwatch.events.Topic;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Reads a topic's events from its start, as a user's monitoring would. */
final class Subscriber implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Topic topic;
    private final KafkaConsumer<String, String> consumer;
    private final Queue<String> received = new ArrayDeque<>();

    Subscriber(String broker, Topic topic) {
        this.topic = topic;
        this.consumer = new KafkaConsumer<>(
                Map.of("bootstrap.servers", broker, "auto.offset.reset", "earliest"),
                new StringDeserializer(),
                new StringDeserializer());
        consumer.assign(consumer.partitionsFor(topic.topicName()).stream()
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList());
    }

    JsonNode next() {
        if (received.isEmpty()) {
            consumer.poll(PATIENCE).forEach(record -> received.add(record.value()));
        }
        if (received.isEmpty()) {
            throw new CommandFailure(Exit.FAILURE, "no event arrived on " + topic.topicName());
        }
        return Json.read(received.remove(), JsonNode.class);
    }

    @Override
    public void close() {
        consumer.close();
    }
}
