package io.fabricwatch.compare.fabric;

import io.fabricwatch.events.Json;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** Who changed a fabric's settings or schedule, and to what. Never pruned. */
@Entity
@Table(name = "settings_change")
public class SettingsChange {
    @Id
    private UUID id;

    String fabric;

    private long version;
    private String author;
    private String settings;
    private String schedule;

    /** A change as it is shown. */
    public record SettingsChangeJson(Instant time, String author, Settings settings, Schedule schedule) {}

    protected SettingsChange() {}

    public SettingsChange(WatchedFabric changed, String author, Instant time) {
        this.id = UUID.randomUUID();
        this.fabric = changed.name();
        this.version = time.toEpochMilli();
        this.author = author;
        this.settings = Json.write(changed.settings().inFull());
        this.schedule = Json.write(changed.schedule());
    }

    SettingsChangeJson shown() {
        return new SettingsChangeJson(
                Instant.ofEpochMilli(version),
                author,
                Json.read(settings, Settings.class),
                Json.read(schedule, Schedule.class));
    }
}
