package io.fabricwatch.compare.report;

import io.fabricwatch.compare.history.Filter;
import io.fabricwatch.compare.history.History;
import io.fabricwatch.core.report.ComplianceReport;
import io.fabricwatch.events.DeviationEvent;
import io.fabricwatch.events.ReportEvent;
import io.fabricwatch.events.TrackedDeviation;
import io.fabricwatch.service.http.Problem;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Stores reports, and gives them back with the deviations that were open at their time. */
@ApplicationScoped
public class Reports implements PanacheRepositoryBase<ReportRow, UUID> {
    private final History history;

    Reports(History history) {
        this.history = history;
    }

    /** Stores a report of the present, and gives its event. */
    public ReportEvent add(FabricStatus status, ReportEvent.Trigger trigger, @Nullable Instant slot) {
        ReportEvent report = status.toReport(trigger, slot);
        persist(new ReportRow(report));
        List<DeviationEvent> open = report.counts().total() == 0
                ? List.of()
                : history.open(Filter.all(report.fabric(), false), null, null, ReportEvent.MOST_OPEN);
        return report.fitting(tracked(open, false));
    }

    /** The newest first, without their deviations. */
    public List<ReportEvent> before(String fabric, long version, int most) {
        return find("fabric = ?1 and version < ?2 order by version desc", fabric, version).page(0, most).list().stream()
                .map(ReportRow::read)
                .toList();
    }

    public ReportEvent latest(String fabric) {
        return before(fabric, Long.MAX_VALUE, 1).stream()
                .findFirst()
                .orElseThrow(() -> Problem.notFound(fabric + " has no report yet"));
    }

    public ReportEvent named(String fabric, String eventId) {
        ReportRow row = eventId.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
                ? findById(UUID.fromString(eventId))
                : null;
        if (row == null || !row.fabric.equals(fabric)) {
            throw Problem.notFound(fabric + " has no such report; it may be older than the retention");
        }
        return row.read();
    }

    /** With every deviation, however many. */
    public ReportEvent inFull(ReportEvent report, boolean withLinks) {
        return report.listing(tracked(openAt(report, withLinks), withLinks));
    }

    public ComplianceReport forCompliance(ReportEvent report) {
        List<ComplianceReport.Finding> findings = openAt(report, true).stream()
                .map(event -> new ComplianceReport.Finding(
                        event.deviation().toDeviation(), event.silenced(), event.raisedAt()))
                .toList();
        return new ComplianceReport(
                report.fabric(),
                report.status(),
                report.time(),
                report.masterRevision() == 0 ? null : Long.valueOf(report.masterRevision()),
                report.masterSha256(),
                report.observedAt(),
                report.notes(),
                findings);
    }

    /** Keeps the latest, however old. */
    public void prune(String fabric, Instant cutoff) {
        delete(
                "fabric = ?1 and version < ?2 and version < (select max(newest.version) from ReportRow newest where newest.fabric = ?1)",
                fabric,
                cutoff.toEpochMilli());
    }

    private List<DeviationEvent> openAt(ReportEvent report, boolean withLinks) {
        return report.counts().total() == 0
                ? List.of()
                : history.open(Filter.all(report.fabric(), withLinks), report.time(), null, Integer.MAX_VALUE);
    }

    private static List<TrackedDeviation> tracked(List<DeviationEvent> events, boolean withLinks) {
        return events.stream()
                .map(event -> TrackedDeviation.after(event, withLinks))
                .toList();
    }
}
