package io.fabricwatch.cli.restore;

import io.fabricwatch.cli.Output;
import io.fabricwatch.cli.backup.Backups;
import io.fabricwatch.cli.backup.PlaceOptions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Fill an empty database from a backup. Stop the services first.")
public final class RestoreCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A file that backup wrote, in this release or an earlier one.")
    Path file;

    @Mixin
    PlaceOptions options;

    @Option(
            names = "--bootstrap-server",
            paramLabel = "HOST:PORT",
            description = "The site's Kafka, read with FABRICWATCH_KAFKA_CONFIG to find what subscribers were told"
                    + " after the backup. Default: the topics in the data folder.")
    @Nullable
    String bootstrapServer;

    @Mixin
    Output output;

    @Override
    public void run() {
        Backups.Place place = options.place();
        Backups.Restored restored = Backups.load().restore(file, place, bootstrapServer);
        if (place.dataDir() == null && bootstrapServer == null) {
            output.warn("without --bootstrap-server, subscribers keep any alarm that was raised after the backup and"
                    + " is fixed by now; have them reload the open deviations");
        }
        if (output.isJson()) {
            output.printJson(restored);
            return;
        }
        Backups.Contents backup = restored.backup();
        output.out().printf("Restored %s, as of %s.%n", backup.describe(), backup.takenAt());
        output.out()
                .printf(
                        "When the services start, subscribers get corrections: %d open, %d resolved.%n",
                        restored.reannounced(), restored.withdrawn());
    }
}
