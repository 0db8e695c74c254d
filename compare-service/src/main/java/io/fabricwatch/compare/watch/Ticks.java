package io.fabricwatch.compare.watch;

import io.fabricwatch.compare.fabric.WatchedFabric;
import io.fabricwatch.compare.fabric.WatchedFabrics;
import io.fabricwatch.events.ReportEvent.Trigger;
import io.quarkus.logging.Log;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduler;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.time.Instant;
import java.util.List;

/**
 * Does what falls due when nothing arrives: scheduled reports, staleness and the end of silences. Every replica ticks,
 * and the fabric's lock gives each slot to one of them.
 */
@ApplicationScoped
class Ticks {
    private final WatchedFabrics fabrics;
    private final Steps steps;
    private volatile boolean failing;

    Ticks(WatchedFabrics fabrics, Steps steps) {
        this.fabrics = fabrics;
        this.steps = steps;
    }

    /** The delay lets a restarted service read the snapshots that wait for it, before it calls a fabric stale. */
    @Scheduled(every = "1s", delayed = "10s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void tick() {
        try {
            boolean worked;
            do {
                worked = false;
                List<String> due = QuarkusTransaction.requiringNew().call(() -> fabrics.due(Instant.now()));
                for (String name : due) {
                    worked |= tryToServe(name);
                }
            } while (worked);
        } catch (RuntimeException outage) {
            warnOnce("the schedules could not be read", outage);
        }
    }

    /** Quarkus would tick on after it has closed the database. */
    void stop(@Observes ShutdownEvent event, Scheduler scheduler) {
        scheduler.pause();
    }

    /** A fabric that fails must not hold up the others. */
    private boolean tryToServe(String name) {
        try {
            boolean served = QuarkusTransaction.requiringNew().call(() -> {
                WatchedFabric claimed = fabrics.claim(name, Instant.now()).orElse(null);
                if (claimed != null) {
                    serve(claimed);
                }
                return claimed != null;
            });
            failing = false;
            return served;
        } catch (RuntimeException failure) {
            warnOnce("the schedule of " + name + " could not be served", failure);
            return false;
        }
    }

    private void serve(WatchedFabric fabric) {
        Instant now = fabric.advance(Instant.now());
        if (fabric.needsReview(now)) {
            steps.review(fabric, now);
        }
        Instant slot = fabric.claimSlot(now);
        if (slot == null) {
            steps.finish(fabric, now);
        } else {
            steps.finishWithReport(fabric, now, Trigger.SCHEDULE, slot);
        }
    }

    private void warnOnce(String what, RuntimeException cause) {
        if (!failing) {
            Log.warnf("%s, and will be tried again: %s", what, cause);
        }
        failing = true;
    }
}
