package io.fabricwatch.cli.backup;

import io.fabricwatch.core.BadInputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a database, which are those of {@code serve}. */
public final class PlaceOptions {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "The data folder of serve. Default: fabricwatch-data, unless --db-url is given.")
    @Nullable
    Path dataDir;

    @Option(
            names = "--db-url",
            paramLabel = "JDBC_URL",
            description = "Use this PostgreSQL in place of the embedded one, as FABRICWATCH_DB_USER with"
                    + " FABRICWATCH_DB_PASSWORD.")
    @Nullable
    String databaseUrl;

    public Backups.Place place() {
        if (databaseUrl != null && databaseUrl.matches("(?i).*([?&]\\w*password=|//[^/]*@).*")) {
            throw new BadInputException("every user can read a password in --db-url; use FABRICWATCH_DB_PASSWORD");
        }
        Path folder = dataDir == null && databaseUrl == null ? Path.of("fabricwatch-data") : dataDir;
        return new Backups.Place(folder == null ? null : folder.toAbsolutePath().normalize(), databaseUrl);
    }
}
