package io.fabricwatch.export;

import io.fabricwatch.events.FabricName;
import java.nio.file.Path;
import java.util.Objects;

/** One fabric's part of the configuration, which has defaults for any name. */
record FabricSettings(SlurmConfig.Options options, Path folder) {
    /** A fabric's name has no separator and no leading dot, so it stays inside the export folder. */
    static FabricSettings of(SlurmConfig config, String fabric) {
        SlurmConfig.Options options = Objects.requireNonNull(config.fabrics().get(FabricName.check(fabric)));
        Path folder = options.folder().orElse(config.dir().resolve(fabric));
        return new FabricSettings(options, folder.toAbsolutePath().normalize());
    }
}
