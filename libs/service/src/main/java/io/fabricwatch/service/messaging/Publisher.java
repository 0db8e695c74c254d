package io.fabricwatch.service.messaging;

import io.smallrye.reactive.messaging.MutinyEmitter;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;

/** Sends records and waits for the broker. Throws {@link KafkaException} unless all were acknowledged. */
@ApplicationScoped
public class Publisher {
    private static final int LONGEST_WAIT_SECONDS = 90;

    private final MutinyEmitter<ProducerRecord<String, byte[]>> emitter;

    // Senders wait for their records, so they bound the buffer.
    @Inject
    Publisher(
            @Channel("fabricwatch-out") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
                    MutinyEmitter<ProducerRecord<String, byte[]>> emitter) {
        this.emitter = emitter;
    }

    public void send(Outgoing record) {
        send(List.of(record));
    }

    /** Sends in the order of the list. */
    public void send(List<Outgoing> records) {
        List<CompletableFuture<?>> sent = new ArrayList<>();
        for (Outgoing record : records) {
            sent.add(emitter.send(record.toRecord()).subscribeAsCompletionStage());
        }
        try {
            CompletableFuture.allOf(sent.toArray(CompletableFuture<?>[]::new))
                    .get(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException failure) {
            throw new KafkaException("the broker did not acknowledge a record", failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new KafkaException("interrupted while sending", interrupted);
        }
    }
}
