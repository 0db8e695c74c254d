package io.fabricwatch.topology.masters;

import io.fabricwatch.events.Graph;
import io.fabricwatch.service.http.Page;
import io.fabricwatch.topology.store.FabricRow;
import io.fabricwatch.topology.store.FabricStore;
import io.fabricwatch.topology.store.Graphs;
import io.fabricwatch.topology.store.RevisionRow;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads revisions and graphs, so that comparing and converting them happens outside any lock. */
@ApplicationScoped
@Transactional
class MasterQueries {
    private final FabricStore fabrics;
    private final Graphs graphs;

    MasterQueries(FabricStore fabrics, Graphs graphs) {
        this.fabrics = fabrics;
        this.graphs = graphs;
    }

    /** Whichever of its two graphs a fabric has. */
    record Standing(@Nullable Graph master, @Nullable Graph current) {}

    /** The given revision, or for null the one in force. */
    RevisionJson revision(String fabric, @Nullable Integer revision) {
        return RevisionJson.of(RevisionRow.of(fabrics.read(fabric), revision), graphs);
    }

    Graph graph(String fabric, RevisionJson revision) {
        return graphs.get(fabric, revision.digest());
    }

    Page<RevisionJson> revisions(String fabric, int before, int limit) {
        List<RevisionJson> rows = RevisionRow.before(fabrics.read(fabric).name, before, limit + 1).stream()
                .map(row -> RevisionJson.of(row, graphs))
                .toList();
        return Page.of(rows, limit, RevisionJson::revision);
    }

    Standing standing(String fabric) {
        FabricRow row = FabricRow.findById(fabric, LockModeType.PESSIMISTIC_READ);
        if (row == null) {
            return new Standing(null, null);
        }
        return new Standing(
                row.masterRevision == null ? null : graphs.get(fabric, RevisionRow.of(row, null).digest),
                row.currentDigest == null ? null : graphs.get(fabric, row.currentDigest));
    }
}
