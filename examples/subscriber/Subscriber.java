import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Prints each deviation event once. Needs kafka-clients and jackson-databind, and nothing of fabricwatch. */
public class Subscriber {
    public static void main(String[] args) throws IOException {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers", args.length > 0 ? args[0] : "127.0.0.1:9092",
                // The versions below are only in memory, so each run reads the topic from its start.
                "group.id", "subscriber-" + UUID.randomUUID(),
                "auto.offset.reset", "earliest",
                "enable.auto.commit", false);
        ObjectMapper json = new ObjectMapper();
        Map<String, Long> versions = new HashMap<>();
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.subscribe(List.of("fabric.deviations"));
            while (true) {
                for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofSeconds(1))) {
                    JsonNode event = json.readTree(record.value());
                    JsonNode deviation = event.get("deviation");
                    String key = record.key() + " " + deviation.get("id").asText();
                    long version = event.get("version").asLong();
                    if (version > versions.getOrDefault(key, 0L)) {
                        versions.put(key, version);
                        System.out.println(event.get("type").asText() + " " + key + " " + deviation.get("summary").asText());
                    }
                }
            }
        }
    }
}
