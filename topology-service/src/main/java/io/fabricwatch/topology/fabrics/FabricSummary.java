package io.fabricwatch.topology.fabrics;

import io.fabricwatch.topology.masters.RevisionJson;
import io.fabricwatch.topology.store.FabricRow;
import io.fabricwatch.topology.store.Graphs;
import io.fabricwatch.topology.store.RevisionRow;
import io.fabricwatch.topology.store.Size;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A fabric without its graphs. */
public record FabricSummary(
        String name,
        @Nullable RevisionJson master,
        @Nullable CurrentJson current) {

    /**
     * The latest accepted snapshot.
     *
     * @param observedAt by the broker's clock
     * @param scannedAt by the collector's clock
     */
    public record CurrentJson(
            String digest,
            Instant observedAt,
            @Nullable Instant scannedAt,
            @Nullable String collector,
            @Nullable Duration interval,
            boolean suspect,
            Size size) {}

    static FabricSummary of(FabricRow row, Graphs graphs) {
        RevisionJson master = row.masterRevision == null ? null : RevisionJson.of(RevisionRow.of(row, null), graphs);
        CurrentJson current = row.currentDigest == null || row.observedAt == null
                ? null
                : new CurrentJson(
                        row.currentDigest,
                        row.observedAt,
                        row.scannedAt,
                        row.collector,
                        row.interval(),
                        row.suspect,
                        graphs.size(row.name, row.currentDigest));
        return new FabricSummary(row.name, master, current);
    }
}
