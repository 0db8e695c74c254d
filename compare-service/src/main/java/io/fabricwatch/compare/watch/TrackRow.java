package io.fabricwatch.compare.watch;

import io.fabricwatch.core.lifecycle.Alarm;
import io.fabricwatch.core.lifecycle.Track;
import io.fabricwatch.events.DeviationJson;
import io.fabricwatch.events.Json;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A stored {@link Track}. */
@Entity
@Table(name = "track")
public class TrackRow {
    @Id
    UUID id;

    String fabric;
    String json;

    record Stored(
            DeviationJson deviation,
            @Nullable Alarm alarm,
            Track.Sighting last,
            @Nullable DeviationJson unconfirmed,
            int absences,
            int clean,
            long fixedIn) {}

    protected TrackRow() {}

    TrackRow(String fabric, Track track) {
        this.id = UUID.randomUUID();
        this.fabric = fabric;
        this.json = encode(track);
    }

    void write(Track track) {
        json = encode(track);
    }

    Track read() {
        Stored stored = Json.read(json, Stored.class);
        DeviationJson unconfirmed = stored.unconfirmed();
        return new Track(
                stored.deviation().toDeviation(),
                stored.alarm(),
                stored.last(),
                unconfirmed == null ? null : unconfirmed.toDeviation(),
                stored.absences(),
                stored.clean(),
                stored.fixedIn());
    }

    private static String encode(Track track) {
        return Json.write(new Stored(
                DeviationJson.of(track.deviation()),
                track.alarm(),
                track.last(),
                track.unconfirmed() == null ? null : DeviationJson.of(track.unconfirmed()),
                track.absences(),
                track.clean(),
                track.fixedIn()));
    }
}
