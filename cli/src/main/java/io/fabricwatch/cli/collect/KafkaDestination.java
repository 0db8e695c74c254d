package io.fabricwatch.cli.collect;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabricwatch.cli.CommandFailure;
import io.fabricwatch.cli.Exit;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.events.Topic;
import io.fabricwatch.formats.Source;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** Each capture has a producer of its own, so that none waits in a buffer and arrives late as if it were new. */
final class KafkaDestination implements Destination {
    /** The producer checks its limits before it compresses. */
    private static final String ROOM = Integer.toString(Source.MAX_BYTES + (1 << 20));

    private final String broker;
    private final Properties settings = new Properties();

    KafkaDestination(String broker, @Nullable Path extraSettings) {
        if (!broker.matches("[^,]+:\\d{1,5}(,[^,]+:\\d{1,5})*")) {
            throw new BadInputException("--bootstrap-server must be like HOST:9092");
        }
        this.broker = broker;
        settings.putAll(Map.of(
                "acks", "all",
                "compression.type", "zstd",
                "linger.ms", "0",
                "max.request.size", ROOM,
                "buffer.memory", ROOM,
                "max.block.ms", "10000",
                "request.timeout.ms", "20000",
                "delivery.timeout.ms", "30000"));
        if (extraSettings != null && !extraSettings.toString().isEmpty()) {
            Source source = Source.of(extraSettings);
            try {
                settings.load(new StringReader(source.text()));
            } catch (IOException failure) {
                throw source.unreadable(failure);
            }
        }
        settings.put("bootstrap.servers", broker);
    }

    @Override
    public void deliver(String fabric, byte[] capture, Map<String, String> headers) throws InterruptedException {
        ProducerRecord<String, byte[]> record = new ProducerRecord<>(Topic.SNAPSHOTS.topicName(), fabric, capture);
        headers.forEach((name, value) -> record.headers().add(name, value.getBytes(UTF_8)));
        try {
            KafkaProducer<String, byte[]> producer =
                    new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
            try {
                producer.send(record).get();
            } finally {
                producer.close(Duration.ZERO);
            }
        } catch (ExecutionException | KafkaException failure) {
            throw new CommandFailure(
                    Exit.FAILURE, "the broker at " + broker + " did not take the scan: " + describe(failure));
        }
    }

    /** What is wrong with a store or a login is several causes deep. */
    private static String describe(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null && !(cause instanceof ApiException)) {
            cause = cause.getCause();
        }
        String message = String.valueOf(cause instanceof KafkaException ? cause.getMessage() : cause);
        // Kafka quotes the word that it stumbled on, which is usually the password.
        return message.contains("JAAS config")
                ? "sasl.jaas.config must be one login module, with values in double quotes and a final ;"
                : message;
    }
}
