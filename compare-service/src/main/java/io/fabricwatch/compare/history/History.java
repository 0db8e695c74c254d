package io.fabricwatch.compare.history;

import io.fabricwatch.core.deviation.Severity;
import io.fabricwatch.core.lifecycle.Change;
import io.fabricwatch.events.DeviationEvent;
import io.fabricwatch.events.DeviationJson;
import io.fabricwatch.events.Json;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.TypedQuery;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Stores and finds deviation events. */
@ApplicationScoped
public class History implements PanacheRepositoryBase<HistoryRow, UUID> {
    private static final int IDS_A_STATEMENT = 1000;

    /** Which events of a fabric a list has. */
    public enum Selection {
        EVERY("1 = 1"),
        RESOLUTIONS("resolved = true"),
        /** One for each time that a deviation was open. */
        LAST_WORDS("(resolved = true or until is null)");

        private final String condition;

        Selection(String condition) {
            this.condition = condition;
        }
    }

    /** Adds the events of one step of one fabric, with all their links. */
    public void append(String fabric, long version, List<DeviationEvent> events) {
        List<String> superseded = events.stream()
                .filter(event -> event.type() != Change.Type.RAISED)
                .map(event -> event.deviation().id())
                .toList();
        for (int from = 0; from < superseded.size(); from += IDS_A_STATEMENT) {
            List<String> ids = superseded.subList(from, Math.min(superseded.size(), from + IDS_A_STATEMENT));
            update("until = ?1 where fabric = ?2 and until is null and deviation in ?3", version, fabric, ids);
        }
        persist(events.stream().map(HistoryRow::new));
        flush();
    }

    /** The last event of each deviation that is open now, or was at a time; the most severe first. */
    public List<DeviationEvent> open(Filter filter, @Nullable Instant at, @Nullable Cursor after, int most) {
        Query query = new Query(filter);
        if (at == null) {
            query.where.append(" and until is null");
        } else {
            query.and("version <= :at and (until is null or until > :at)", "at", at.toEpochMilli());
        }
        if (after != null) {
            query.and("(severity, deviation) > (:rank, :last)", "rank", (int) Math.min(after.rank(), 9));
            query.values.put("last", after.deviation());
        }
        return query.list("severity, deviation", most);
    }

    /** The newest first. */
    public List<DeviationEvent> events(
            Filter filter, Selection selection, @Nullable Instant since, @Nullable Cursor after, int most) {
        Query query = new Query(filter);
        query.where.append(" and ").append(selection.condition);
        query.and("version >= :since", "since", since == null ? null : since.toEpochMilli());
        if (after != null) {
            query.and("(version, deviation) < (:rank, :last)", "rank", after.rank());
            query.values.put("last", after.deviation());
        }
        return query.list("version desc, deviation desc", most);
    }

    public boolean knows(String fabric, String deviation) {
        return count("fabric = ?1 and deviation = ?2", fabric, deviation) > 0;
    }

    /** Drops what was superseded before a time, except the events of deviations that are still open. */
    public void prune(String fabric, Instant cutoff) {
        delete(
                "delete from HistoryRow past where past.fabric = ?1 and past.until < ?2 and not exists (select 1 from"
                        + " HistoryRow live where live.fabric = ?1 and live.deviation = past.deviation"
                        + " and live.until is null and live.raised = past.raised)",
                fabric,
                cutoff.toEpochMilli());
    }

    static int rank(Severity severity) {
        return switch (severity) {
            case CRITICAL -> 0;
            case WARNING -> 1;
            case INFO -> 2;
        };
    }

    /** Only constant text goes into the statement; what users ask for is bound. */
    private final class Query {
        private final StringBuilder where = new StringBuilder("fabric = :fabric");
        private final Map<String, Object> values = new HashMap<>();
        private final boolean withLinks;

        Query(Filter filter) {
            withLinks = filter.withLinks();
            values.put("fabric", filter.fabric());
            and(
                    "deviation = :id",
                    "id",
                    filter.id() == null ? null : filter.id().replace('\0', ' '));
            and(
                    "kind = :kind",
                    "kind",
                    filter.kind() == null ? null : filter.kind().toString());
            and("severity = :severity", "severity", filter.severity() == null ? null : rank(filter.severity()));
            and("silenced = :silenced", "silenced", filter.silenced());
            and("array_position(places, cast(:place as string)) > 0", "place", filter.place());
        }

        void and(String condition, String name, @Nullable Object value) {
            if (value != null) {
                where.append(" and ").append(condition);
                values.put(name, value);
            }
        }

        List<DeviationEvent> list(String order, int most) {
            String columns = withLinks ? "event, body" : "event, ''";
            TypedQuery<Object[]> query = getEntityManager()
                    .createQuery(
                            "select " + columns + " from HistoryRow where " + where + " order by " + order,
                            Object[].class);
            values.forEach(query::setParameter);
            return query.setMaxResults(most).getResultList().stream()
                    .map(this::read)
                    .toList();
        }

        private DeviationEvent read(Object[] row) {
            DeviationEvent event = Json.read((String) row[0], DeviationEvent.class);
            return withLinks ? event.with(Json.read((String) row[1], DeviationJson.class)) : event;
        }
    }
}
