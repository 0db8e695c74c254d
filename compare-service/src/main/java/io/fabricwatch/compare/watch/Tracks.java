package io.fabricwatch.compare.watch;

import io.fabricwatch.core.lifecycle.Track;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Reads a fabric's tracks, and writes back only those that differ. */
@ApplicationScoped
class Tracks implements PanacheRepositoryBase<TrackRow, UUID> {
    record Loaded(TrackRow row, Track track) {}

    List<Loaded> load(String fabric) {
        return list("fabric", fabric).stream()
                .map(row -> new Loaded(row, row.read()))
                .toList();
    }

    void replace(String fabric, List<Loaded> loaded, List<Track> tracks) {
        Map<String, Loaded> left = new HashMap<>();
        loaded.forEach(each -> left.put(each.track().id(), each));
        for (Track track : tracks) {
            Loaded old = left.remove(track.id());
            if (old == null) {
                persist(new TrackRow(fabric, track));
            } else if (!old.track().equals(track)) {
                old.row().write(track);
            }
        }
        left.values().forEach(gone -> delete(gone.row()));
        flush();
        // Otherwise every later statement of the transaction would check them all for changes.
        loaded.forEach(each -> getEntityManager().detach(each.row()));
    }
}
