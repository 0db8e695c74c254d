package io.fabricwatch.service.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabricwatch.events.FabricName;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** Reads headers, which any sender may have filled with anything. */
public final class RecordHeaders {
    private RecordHeaders() {}

    /** The header as short printable text, or null where it is absent or empty. */
    public static @Nullable String text(ConsumerRecord<?, ?> record, String name) {
        Header header = record.headers().lastHeader(name);
        return header == null || header.value() == null || header.value().length == 0
                ? null
                : FabricName.shown(new String(header.value(), UTF_8));
    }
}
