package io.fabricwatch.export;

import io.smallrye.common.annotation.Identifier;
import io.smallrye.reactive.messaging.kafka.KafkaConsumerRebalanceListener;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Collection;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;

/** The exporter stores no state, so it reads each partition that it is given from the start. */
@ApplicationScoped
@Identifier(StateConsumer.CHANNEL)
class Rereader implements KafkaConsumerRebalanceListener {
    private final States states;

    Rereader(Exporter exporter) {
        this.states = exporter.states();
    }

    @Override
    public void onPartitionsAssigned(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
        consumer.beginningOffsets(partitions).forEach((partition, start) -> {
            consumer.seek(partition, start);
            states.assign(partition.partition(), start, ends.getOrDefault(partition, start));
        });
    }

    @Override
    public void onPartitionsRevoked(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        partitions.forEach(partition -> states.revoke(partition.partition()));
    }

    @Override
    public void onPartitionsLost(Consumer<?, ?> consumer, Collection<TopicPartition> partitions) {
        onPartitionsRevoked(consumer, partitions);
    }
}
