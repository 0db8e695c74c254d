package io.fabricwatch.topology.masters;

import io.fabricwatch.topology.store.Graphs;
import io.fabricwatch.topology.store.Origin;
import io.fabricwatch.topology.store.RevisionRow;
import io.fabricwatch.topology.store.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A master revision without its graph.
 *
 * @param sha256 of what it was made from
 * @param digest of its graph
 */
public record RevisionJson(
        int revision,
        Origin.Source source,
        String description,
        @Nullable String comment,
        String author,
        Instant time,
        String sha256,
        String digest,
        Size size) {

    public static RevisionJson of(RevisionRow row, Graphs graphs) {
        return new RevisionJson(
                row.revision,
                row.source,
                row.description,
                row.comment,
                row.author,
                row.createdAt,
                row.sha256,
                row.digest,
                graphs.size(row.fabric, row.digest));
    }
}
