package io.fabricwatch.service.outbox;

import com.fasterxml.jackson.core.type.TypeReference;
import io.fabricwatch.events.Json;
import io.fabricwatch.events.Topic;
import io.fabricwatch.service.messaging.Failures;
import io.fabricwatch.service.messaging.Outgoing;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jboss.logging.Logger;

/** Sends an outbox's rows, oldest first, and deletes them once acknowledged. One replica at a time does so. */
final class Relay implements Runnable {
    private static final Logger LOG = Logger.getLogger(Relay.class);
    private static final int BATCH = 100;
    private static final TypeReference<Map<String, String>> HEADERS = new TypeReference<>() {};

    private final String table;
    private final DataSource database;
    private final Consumer<List<Outgoing>> sender;
    private final Semaphore work = new Semaphore(0);
    private volatile boolean stopping;
    private volatile long backlog;

    Relay(String table, DataSource database, Consumer<List<Outgoing>> sender) {
        this.table = table;
        this.database = database;
        this.sender = sender;
    }

    void wake() {
        work.release();
    }

    void stop() {
        stopping = true;
        wake();
    }

    /** The rows that waited when the relay last looked. */
    long backlog() {
        return backlog;
    }

    @Override
    public void run() {
        boolean failing = false;
        while (awaitWork()) {
            try {
                if (relayBatch()) {
                    wake();
                }
                failing = false;
            } catch (SQLException | IOException | RuntimeException | OutOfMemoryError failure) {
                if (!failing && !stopping) {
                    LOG.warnf("%s cannot be sent, and will be retried: %s", table, Failures.describe(failure));
                }
                failing = true;
            }
        }
    }

    /** The timeout finds the rows that another replica or an earlier process left. */
    private boolean awaitWork() {
        try {
            if (work.tryAcquire(1, TimeUnit.SECONDS)) {
                work.drainPermits();
            }
            return !stopping;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private boolean relayBatch() throws SQLException, IOException {
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(false);
            try {
                boolean sent = claim(connection) && sendOldest(connection);
                connection.commit();
                return sent;
            } catch (SQLException | IOException | RuntimeException | OutOfMemoryError failure) {
                connection.rollback();
                throw failure;
            }
        }
    }

    private boolean claim(Connection connection) throws SQLException {
        String sql = "select count(*), pg_try_advisory_xact_lock(hashtext(?)) from " + table;
        try (PreparedStatement claim = connection.prepareStatement(sql)) {
            claim.setString(1, table);
            try (ResultSet row = claim.executeQuery()) {
                row.next();
                long waiting = row.getLong(1);
                backlog = waiting;
                return waiting > 0 && row.getBoolean(2);
            }
        }
    }

    /** The deletion is committed only after the broker has acknowledged the records. */
    private boolean sendOldest(Connection connection) throws SQLException, IOException {
        String sql = "with taken as (delete from %1$s where id in (select id from %1$s order by id limit %2$d)"
                        .formatted(table, BATCH)
                + " returning *) select topic, fabric, headers, value from taken order by id";
        List<Outgoing> batch = new ArrayList<>();
        try (PreparedStatement take = connection.prepareStatement(sql);
                ResultSet rows = take.executeQuery()) {
            while (rows.next()) {
                Map<String, String> headers = Json.MAPPER.readValue(rows.getString(3), HEADERS);
                batch.add(new Outgoing(Topic.valueOf(rows.getString(1)), rows.getString(2), headers, rows.getBytes(4)));
            }
        }
        sender.accept(batch);
        return !batch.isEmpty();
    }
}
