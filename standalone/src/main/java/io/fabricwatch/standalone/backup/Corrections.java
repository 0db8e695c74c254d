package io.fabricwatch.standalone.backup;

import io.fabricwatch.core.lifecycle.Change;
import io.fabricwatch.events.DeviationEvent;
import io.fabricwatch.events.DeviationJson;
import io.fabricwatch.events.Json;
import io.fabricwatch.events.Topic;
import io.fabricwatch.service.messaging.Outgoing;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;

/**
 * The events that take subscribers back to the restored database. The compare service publishes only changes, so it
 * would never resolve an alarm that it has forgotten, nor raise again one that it has forgotten resolving.
 */
record Corrections(int reannounced, int withdrawn) {
    /** Puts them in the compare service's outbox, in the caller's transaction. */
    static Corrections queue(Connection database, Published published, Instant now) throws SQLException {
        long version = advance(database, Math.max(now.toEpochMilli(), published.highestVersion() + 1));
        Map<Published.Key, DeviationEvent> believed = published.open();
        int reannounced = 0;
        try (PreparedStatement insert = database.prepareStatement(
                        "insert into compare.outbox (topic, fabric, headers, value) values (?, ?, ?, ?)");
                PreparedStatement select =
                        database.prepareStatement("select event, body from compare.history where until is null");
                ResultSet rows = select.executeQuery()) {
            while (rows.next()) {
                DeviationEvent open = Json.read(rows.getString(1), DeviationEvent.class)
                        .with(Json.read(rows.getString(2), DeviationJson.class));
                DeviationEvent told = believed.remove(Published.Key.of(open));
                if (told == null || told.version() != open.version()) {
                    add(insert, again(open, Change.Type.UPDATED, version).fitted());
                    reannounced++;
                }
            }
            for (DeviationEvent forgotten : believed.values()) {
                add(insert, again(forgotten, Change.Type.RESOLVED, version));
            }
            insert.executeBatch();
        }
        return new Corrections(reannounced, believed.size());
    }

    /**
     * Gives a version above all that were stored or published, even on a machine whose clock is behind, and makes the
     * service go on from it. Forgetting the reported status makes its next step report the status afresh.
     */
    private static long advance(Connection database, long least) throws SQLException {
        try (PreparedStatement highest = database.prepareStatement("select max(version) from compare.watched_fabric");
                PreparedStatement update =
                        database.prepareStatement("update compare.watched_fabric set version = ?, reported = null");
                ResultSet stored = highest.executeQuery()) {
            long version = Math.max(least, stored.next() ? stored.getLong(1) + 1 : 0);
            update.setLong(1, version);
            update.executeUpdate();
            return version;
        }
    }

    private static DeviationEvent again(DeviationEvent last, Change.Type type, long version) {
        return new DeviationEvent(
                UUID.randomUUID().toString(),
                type,
                last.fabric(),
                Instant.ofEpochMilli(version),
                version,
                last.masterRevision(),
                type == Change.Type.RESOLVED ? Change.Reason.RESTORED : null,
                last.raisedAt(),
                last.silenced(),
                last.silence(),
                last.flapping(),
                last.storm(),
                last.deviation());
    }

    private static void add(PreparedStatement insert, DeviationEvent event) throws SQLException {
        Outgoing record = Outgoing.event(
                Topic.DEVIATIONS, event.fabric(), event.eventId(), event.time(), "deviation." + event.type(), event);
        insert.setString(1, record.topic().name());
        insert.setString(2, record.fabric());
        insert.setString(3, Json.write(record.headers()));
        insert.setBytes(4, record.value());
        insert.addBatch();
    }
}
