package io.fabricwatch.topology.masters;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.events.Graph;
import io.fabricwatch.formats.Master;
import io.fabricwatch.topology.store.Origin;
import io.fabricwatch.topology.store.Size;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads uploaded masters, one at a time, because a large workbook takes much of the heap. */
@ApplicationScoped
class MasterUploads {
    private final MasterChanges changes;
    private final MasterQueries queries;

    MasterUploads(MasterChanges changes, MasterQueries queries) {
        this.changes = changes;
        this.queries = queries;
    }

    /**
     * What an upload would do.
     *
     * @param changes how the upload differs from the master in force, if there is one
     * @param deviations how the latest snapshot would deviate from the upload, if there is one
     */
    record Preview(
            Size size,
            List<String> warnings,
            @Nullable Difference changes,
            @Nullable Difference deviations) {}

    /** The revision that an upload made. */
    record Stored(@JsonUnwrapped RevisionJson master, List<String> warnings) {}

    synchronized Preview preview(String fabric, Supplier<Upload> files) {
        Master master = files.get().read();
        Fabric proposed = master.fabric();
        MasterQueries.Standing now = queries.standing(fabric);
        return new Preview(
                Size.of(proposed),
                master.warnings(),
                now.master() == null ? null : Difference.of(fabric, now.master().fabric(), proposed),
                now.current() == null
                        ? null
                        : Difference.of(fabric, proposed, now.current().fabric()));
    }

    synchronized Stored store(String fabric, Supplier<Upload> files, Edit edit) {
        Upload upload = files.get();
        Master master = upload.read();
        Origin.Source source = master.isPlan() ? Origin.Source.PLAN : Origin.Source.CAPTURE;
        Origin origin = edit.origin(source, upload.description(), upload.sha256());
        return new Stored(changes.replace(fabric, Graph.of(master.fabric()), origin, edit), master.warnings());
    }
}
