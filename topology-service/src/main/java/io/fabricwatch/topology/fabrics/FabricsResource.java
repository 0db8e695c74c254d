package io.fabricwatch.topology.fabrics;

import io.fabricwatch.service.http.Page;
import io.fabricwatch.topology.store.FabricRow;
import io.fabricwatch.topology.store.FabricStore;
import io.fabricwatch.topology.store.Graphs;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/fabrics")
@Transactional
public class FabricsResource {
    private final FabricStore fabrics;
    private final Graphs graphs;

    FabricsResource(FabricStore fabrics, Graphs graphs) {
        this.fabrics = fabrics;
        this.graphs = graphs;
    }

    @GET
    @Operation(summary = "List the fabrics by name.")
    public Page<FabricSummary> list(
            @QueryParam("after") @Nullable String after, @QueryParam("limit") @DefaultValue("200") int limit) {
        List<FabricRow> rows = FabricRow.<FabricRow>find("name > ?1 order by name", after == null ? "" : after)
                .withLock(LockModeType.PESSIMISTIC_READ)
                .range(0, Page.checkLimit(limit))
                .list();
        return Page.of(rows.stream().map(row -> FabricSummary.of(row, graphs)).toList(), limit, FabricSummary::name);
    }

    @GET
    @Path("/{fabric}")
    @Operation(summary = "Describe a fabric's master and latest snapshot.")
    public FabricSummary get(@PathParam("fabric") String fabric) {
        return FabricSummary.of(fabrics.read(fabric), graphs);
    }

    @DELETE
    @Path("/{fabric}")
    @Operation(summary = "Retire a fabric: delete it with its revisions and history. A later snapshot starts it anew.")
    public void retire(@PathParam("fabric") String fabric) {
        fabrics.retire(fabric);
    }
}
