package io.fabricwatch.compare.history;

import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.lifecycle.Change;
import io.fabricwatch.events.DeviationEvent;
import io.fabricwatch.events.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** One event. It describes an open deviation from its {@code version} until the next event of that deviation. */
@Entity
@Table(name = "history")
public class HistoryRow {
    @Id
    @Column(name = "event_id")
    UUID eventId;

    String fabric;
    String deviation;
    long version;

    /** Null while this is the last word on an open deviation. */
    @Nullable
    Long until;

    /** When the deviation was next resolved. */
    @Nullable
    Long closed;

    boolean resolved;
    String kind;
    /** 0 for the most severe. */
    int severity;

    boolean silenced;

    @Immutable
    String[] places;

    /** Without links, which lists and reports need not read. */
    String event;
    /** The deviation with all its links. */
    String body;

    protected HistoryRow() {}

    HistoryRow(DeviationEvent whole) {
        Deviation found = whole.deviation().toDeviation();
        eventId = UUID.fromString(whole.eventId());
        fabric = whole.fabric();
        deviation = found.id();
        version = whole.version();
        resolved = whole.type() == Change.Type.RESOLVED;
        until = resolved ? whole.version() : null;
        closed = until;
        kind = found.kind().toString();
        severity = History.rank(found.severity());
        silenced = whole.silenced();
        places = Place.keysOf(found);
        event = Json.write(whole.cutTo(0));
        body = Json.write(whole.deviation());
    }
}
