package io.fabricwatch.compare.watch;

import io.fabricwatch.compare.fabric.Schedule;
import io.fabricwatch.compare.fabric.Settings;
import io.fabricwatch.compare.fabric.SettingsChange;
import io.fabricwatch.compare.fabric.SettingsChanges;
import io.fabricwatch.compare.fabric.SilenceRequest;
import io.fabricwatch.compare.fabric.StoredSilence;
import io.fabricwatch.compare.fabric.StoredSilences;
import io.fabricwatch.compare.fabric.WatchedFabric;
import io.fabricwatch.compare.fabric.WatchedFabrics;
import io.fabricwatch.compare.history.History;
import io.fabricwatch.events.ReportEvent;
import io.fabricwatch.service.http.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;

/** What people do to a fabric. Each act takes effect, with its events, before it is answered. */
@ApplicationScoped
@Transactional
public class Operator {
    private final WatchedFabrics fabrics;
    private final StoredSilences silences;
    private final SettingsChanges changes;
    private final History history;
    private final Steps steps;
    private final Retention retention;

    Operator(
            WatchedFabrics fabrics,
            StoredSilences silences,
            SettingsChanges changes,
            History history,
            Steps steps,
            Retention retention) {
        this.fabrics = fabrics;
        this.silences = silences;
        this.changes = changes;
        this.history = history;
        this.steps = steps;
        this.retention = retention;
    }

    /** Every state is compared as it arrives, so only the clock can have changed anything since. */
    public ReportEvent compareNow(String name) {
        WatchedFabric fabric = fabrics.lockActive(name);
        Instant now = fabric.advance(Instant.now());
        if (fabric.needsReview(now)) {
            steps.review(fabric, now);
        }
        return steps.finishWithReport(fabric, now, ReportEvent.Trigger.REQUEST, null);
    }

    public WatchedFabric setSchedule(String name, Schedule schedule, String author) {
        WatchedFabric fabric = fabrics.lockActive(name);
        Instant now = fabric.advance(Instant.now());
        fabric.change(schedule, now);
        changes.persist(new SettingsChange(fabric, author, now));
        fabric.rest();
        return fabric;
    }

    public WatchedFabric setSettings(String name, Settings settings, String author) {
        WatchedFabric fabric = fabrics.lockActive(name);
        Instant now = fabric.advance(Instant.now());
        fabric.change(settings);
        changes.persist(new SettingsChange(fabric, author, now));
        apply(fabric, now);
        retention.prune(fabric, now);
        return fabric;
    }

    public StoredSilence.SilenceJson silence(String name, SilenceRequest request, String author) {
        WatchedFabric fabric = fabrics.lockActive(name);
        Instant now = fabric.advance(Instant.now());
        StoredSilence silence = request.toSilence(name, author, now);
        StoredSilence.SilenceJson shown = silence.shown();
        String deviation = shown.deviation();
        if (deviation != null && !history.knows(name, deviation)) {
            throw Problem.notFound(name + " has never had a deviation with the id " + deviation);
        }
        silences.add(name, silence, now);
        apply(fabric, now);
        return shown;
    }

    public StoredSilence.SilenceJson endSilence(String name, String id, String author) {
        WatchedFabric fabric = fabrics.lockActive(name);
        Instant now = fabric.advance(Instant.now());
        StoredSilence silence = silences.named(name, id);
        silence.end(author, now);
        apply(fabric, now);
        return silence.shown();
    }

    private void apply(WatchedFabric fabric, Instant now) {
        steps.review(fabric, now);
        steps.finish(fabric, now);
    }
}
