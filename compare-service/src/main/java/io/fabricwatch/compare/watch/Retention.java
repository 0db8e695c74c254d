package io.fabricwatch.compare.watch;

import io.fabricwatch.compare.fabric.StoredSilences;
import io.fabricwatch.compare.fabric.WatchedFabric;
import io.fabricwatch.compare.fabric.WatchedFabrics;
import io.fabricwatch.compare.history.History;
import io.fabricwatch.compare.report.Reports;
import io.quarkus.logging.Log;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Instant;

/** Drops the history, reports and ended silences that are older than a fabric's retention. */
@ApplicationScoped
class Retention {
    private static final int LONGEST_SECONDS = 600;

    private final WatchedFabrics fabrics;
    private final History history;
    private final Reports reports;
    private final StoredSilences silences;

    Retention(WatchedFabrics fabrics, History history, Reports reports, StoredSilences silences) {
        this.fabrics = fabrics;
        this.history = history;
        this.reports = reports;
        this.silences = silences;
    }

    @Scheduled(every = "1h", delayed = "5m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void pruneAll() {
        try {
            for (String name : QuarkusTransaction.requiringNew().call(fabrics::names)) {
                QuarkusTransaction.requiringNew()
                        .timeout(LONGEST_SECONDS)
                        .run(() -> fabrics.lock(name).ifPresent(fabric -> prune(fabric, Instant.now())));
            }
        } catch (RuntimeException outage) {
            Log.warnf("old history could not be dropped, and will be tried again in an hour: %s", outage);
        }
    }

    void prune(WatchedFabric locked, Instant now) {
        Instant cutoff = locked.expire(now);
        history.prune(locked.name(), cutoff);
        reports.prune(locked.name(), cutoff);
        silences.prune(locked.name(), cutoff);
    }
}
