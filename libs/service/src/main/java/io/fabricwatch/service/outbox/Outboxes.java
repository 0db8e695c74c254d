package io.fabricwatch.service.outbox;

import io.fabricwatch.service.messaging.Outgoing;
import io.fabricwatch.service.messaging.Publisher;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;

/** Opens outboxes and runs their relays. Open one at start-up, so that what a crash left behind is sent. */
@Singleton
public class Outboxes {
    private final Publisher publisher;
    private final MeterRegistry metrics;
    // An Instance, because services without a database have no transactions.
    private final Instance<TransactionSynchronizationRegistry> transactions;
    private final List<Relay> relays = new CopyOnWriteArrayList<>();

    Outboxes(Publisher publisher, MeterRegistry metrics, Instance<TransactionSynchronizationRegistry> transactions) {
        this.publisher = publisher;
        this.metrics = metrics;
        this.transactions = transactions;
    }

    /** The outbox in a service's schema. */
    public Outbox open(String schema, DataSource database) {
        return start(schema, database, publisher::send);
    }

    /** An outbox whose rows stand for larger records, which are made and sent one at a time. */
    public Outbox open(String schema, DataSource database, UnaryOperator<Outgoing> expand) {
        return start(schema, database, rows -> rows.forEach(row -> publisher.send(expand.apply(row))));
    }

    private Outbox start(String schema, DataSource database, Consumer<List<Outgoing>> sender) {
        String table = schema + ".outbox";
        Relay relay = new Relay(table, database, sender);
        relays.add(relay);
        Gauge.builder("fabricwatch.outbox.backlog", relay::backlog)
                .description("Committed records that the broker has yet to acknowledge")
                .tag("outbox", schema)
                .register(metrics);
        Thread thread = new Thread(relay, schema + "-relay");
        thread.setDaemon(true);
        thread.start();
        return new Outbox(table, database, transactions.get(), relay);
    }

    void stop(@Observes ShutdownEvent event) {
        relays.forEach(Relay::stop);
    }
}
