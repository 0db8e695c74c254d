package io.fabricwatch.topology.picture;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.picture.Picture;
import io.fabricwatch.events.Graph;
import io.fabricwatch.service.http.Problem;
import io.fabricwatch.topology.store.FabricRow;
import io.fabricwatch.topology.store.FabricStore;
import io.fabricwatch.topology.store.Graphs;
import io.fabricwatch.topology.store.RevisionRow;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws fabrics one at a time, and keeps the last few pictures so that a search or a click decodes nothing. */
@ApplicationScoped
class Pictures {
    private static final int MOST_KEPT = 4;

    private final FabricStore fabrics;
    private final Graphs graphs;
    private final Map<String, Drawn> kept = new LinkedHashMap<>(MOST_KEPT, 1, true);

    private record Digests(
            @Nullable String master, @Nullable String current) {}

    private record Drawn(Digests digests, SoftReference<Picture> picture) {}

    Pictures(FabricStore fabrics, Graphs graphs) {
        this.fabrics = fabrics;
        this.graphs = graphs;
    }

    /** Throws a 404 {@link Problem} for a fabric that is unknown or has no graph. */
    synchronized Picture of(String fabric) {
        return QuarkusTransaction.requiringNew().call(() -> read(fabric)).get();
    }

    /** Only reads under the fabric's lock. The drawing is left to the result, so that no snapshot waits for it. */
    private Supplier<Picture> read(String fabric) {
        FabricRow row = fabrics.read(fabric);
        Digests digests =
                new Digests(row.masterRevision == null ? null : RevisionRow.of(row, null).digest, row.currentDigest);
        Drawn drawn = kept.get(fabric);
        Picture known = drawn != null && drawn.digests().equals(digests)
                ? drawn.picture().get()
                : null;
        if (known != null) {
            return () -> known;
        }
        String basis = digests.master() != null ? digests.master() : digests.current();
        if (basis == null) {
            throw Problem.notFound(fabric + " has neither a master nor a snapshot");
        }
        Graph master = graphs.get(fabric, basis);
        String scan = digests.current();
        Graph current = scan == null ? null : Objects.equals(scan, basis) ? master : graphs.get(fabric, scan);
        return () -> draw(fabric, digests, master.fabric(), current);
    }

    private Picture draw(String fabric, Digests digests, Fabric master, @Nullable Graph current) {
        kept.remove(fabric);
        Picture picture = current == null ? Picture.unscanned(master) : Picture.of(master, current.fabric());
        if (kept.size() == MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        kept.put(fabric, new Drawn(digests, new SoftReference<>(picture)));
        return picture;
    }
}
