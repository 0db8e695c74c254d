package io.fabricwatch.cli.backup;

import io.fabricwatch.cli.CommandFailure;
import io.fabricwatch.cli.Exit;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Makes and restores backups. The standalone module provides it, since it has the driver and the migrations. */
public interface Backups {
    /**
     * Where the data is, in the terms of {@code serve}.
     *
     * @param dataDir null for a site that has only servers of its own
     * @param databaseUrl null for the database in the data folder
     */
    record Place(@Nullable Path dataDir, @Nullable String databaseUrl) {}

    /** What a backup holds. */
    record Contents(Instant takenAt, String release, long fabrics, long revisions, long events, long reports) {
        public String describe() {
            return String.join(
                    ", ",
                    count(fabrics, "fabric"),
                    count(revisions, "master revision"),
                    count(events, "deviation event"),
                    count(reports, "report"));
        }

        private static String count(long number, String noun) {
            return number + " " + noun + (number == 1 ? "" : "s");
        }
    }

    /**
     * What a restore did.
     *
     * @param reannounced open deviations of which subscribers will be told again
     * @param withdrawn deviations that were raised after the backup, and will be resolved
     */
    record Restored(Contents backup, int reannounced, int withdrawn) {}

    static Backups load() {
        return ServiceLoader.load(Backups.class)
                .findFirst()
                .orElseThrow(() -> new CommandFailure(
                        Exit.BAD_INPUT, "this installation has only the command line; use the full distribution"));
    }

    /** Replaces the file with a whole backup, or leaves it as it was. */
    Contents backUp(Place place, Path file);

    /** A null broker means the one in the data folder, if there is one. */
    Restored restore(Path file, Place place, @Nullable String bootstrapServer);
}
