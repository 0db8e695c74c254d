package io.fabricwatch.compare.watch;

import io.agroal.api.AgroalDataSource;
import io.fabricwatch.compare.fabric.StoredSilences;
import io.fabricwatch.compare.fabric.WatchedFabric;
import io.fabricwatch.compare.history.History;
import io.fabricwatch.compare.report.FabricStatus;
import io.fabricwatch.compare.report.Reports;
import io.fabricwatch.core.lifecycle.Change;
import io.fabricwatch.core.lifecycle.Lifecycle;
import io.fabricwatch.core.silence.Silence;
import io.fabricwatch.core.silence.Silences;
import io.fabricwatch.events.DeviationEvent;
import io.fabricwatch.events.ReportEvent;
import io.fabricwatch.events.ReportEvent.Trigger;
import io.fabricwatch.events.Topic;
import io.fabricwatch.service.messaging.Outgoing;
import io.fabricwatch.service.outbox.Outbox;
import io.fabricwatch.service.outbox.Outboxes;
import io.quarkus.agroal.DataSource;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a step. The caller has a transaction and the fabric's lock, and has taken the time from
 * {@link WatchedFabric#advance}, so tracks, history and events commit together and in order.
 */
@Startup
@Singleton
class Steps {
    private final Tracks tracks;
    private final StoredSilences silences;
    private final History history;
    private final Reports reports;
    private final Outbox outbox;

    Steps(
            Tracks tracks,
            StoredSilences silences,
            History history,
            Reports reports,
            Outboxes outboxes,
            @DataSource("compare") AgroalDataSource database) {
        this.tracks = tracks;
        this.silences = silences;
        this.history = history;
        this.reports = reports;
        this.outbox = outboxes.open("compare", database);
    }

    /** Moves the deviations on, at most once in a step. */
    void run(WatchedFabric fabric, Instant now, Consumer<Lifecycle> event) {
        List<Tracks.Loaded> loaded = tracks.load(fabric.name());
        List<Silence> inForce = silences.inForce(fabric.name(), now);
        Lifecycle lifecycle = new Lifecycle(
                fabric.name(),
                fabric.rules(),
                new Silences(inForce, now),
                now,
                fabric.snapshots(),
                loaded.stream().map(Tracks.Loaded::track).toList());
        event.accept(lifecycle);
        Lifecycle.Outcome outcome = lifecycle.finish();
        Instant firstEnd = inForce.stream()
                .map(Silence::until)
                .min(Comparator.naturalOrder())
                .orElse(null);
        fabric.count(outcome.snapshots(), outcome.tally(), firstEnd);
        tracks.replace(fabric.name(), loaded, outcome.tracks());
        if (!outcome.changes().isEmpty()) {
            publish(fabric, now, outcome.changes());
        }
    }

    /** Applies the clock, the settings and the silences to the deviations. */
    void review(WatchedFabric fabric, Instant now) {
        run(fabric, now, lifecycle -> lifecycle.lastSeen(fabric.standing().silentSince()));
    }

    /** Ends a step, with a report if the status has changed. */
    void finish(WatchedFabric fabric, Instant now) {
        if (fabric.reports(fabric.verdict(now).status())) {
            finishWithReport(fabric, now, Trigger.STATUS_CHANGE, null);
        } else {
            fabric.rest();
        }
    }

    ReportEvent finishWithReport(WatchedFabric fabric, Instant now, Trigger trigger, @Nullable Instant slot) {
        ReportEvent report = reports.add(FabricStatus.of(fabric, now), trigger, slot);
        fabric.reports(report.status());
        fabric.rest();
        outbox.add(Outgoing.event(Topic.REPORTS, fabric.name(), report.eventId(), now, "report", report));
        return report;
    }

    private void publish(WatchedFabric fabric, Instant now, List<Change> changes) {
        long version = now.toEpochMilli();
        int revision = fabric.standing().masterRevision();
        List<DeviationEvent> events = changes.stream()
                .map(change ->
                        DeviationEvent.of(UUID.randomUUID().toString(), fabric.name(), now, version, revision, change))
                .toList();
        history.append(fabric.name(), version, events);
        outbox.add(events.stream()
                .map(event -> Outgoing.event(
                        Topic.DEVIATIONS,
                        fabric.name(),
                        event.eventId(),
                        now,
                        "deviation." + event.type(),
                        event.fitted()))
                .toList());
    }
}
