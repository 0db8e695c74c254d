package io.fabricwatch.compare.history;

import io.fabricwatch.core.deviation.Severity;
import io.fabricwatch.core.lifecycle.Change;
import io.fabricwatch.events.DeviationEvent;
import io.fabricwatch.events.DeviationJson;
import io.fabricwatch.events.Json;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.TypedQuery;
import java.sql.PreparedStatement;
import java.sql.Types;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;

/** Stores and finds deviation events. */
@ApplicationScoped
public class History implements PanacheRepositoryBase<HistoryRow, UUID> {
    /** One look-up for each deviation: a storm outruns the table's statistics, and a join would be planned badly. */
    private static final String SUPERSEDE = "update compare.history set until = coalesce(until, ?), closed = ?"
            + " where fabric = ? and deviation = ? and closed is null and (until is null or ?)";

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
        getEntityManager().unwrap(Session.class).doWork(connection -> {
            try (PreparedStatement supersede = connection.prepareStatement(SUPERSEDE)) {
                for (DeviationEvent event : events) {
                    if (event.type() != Change.Type.RAISED) {
                        supersede.setLong(1, version);
                        supersede.setObject(2, event.type() == Change.Type.RESOLVED ? version : null, Types.BIGINT);
                        supersede.setString(3, fabric);
                        supersede.setString(4, event.deviation().id());
                        supersede.setBoolean(5, event.type() == Change.Type.RESOLVED);
                        supersede.addBatch();
                    }
                }
                supersede.executeBatch();
            }
        });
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

    /** Drops the events of deviations that were resolved before a time. */
    public void prune(String fabric, Instant cutoff) {
        delete("fabric = ?1 and closed < ?2", fabric, cutoff.toEpochMilli());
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
