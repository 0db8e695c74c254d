package io.fabricwatch.cli.backup;

import io.fabricwatch.cli.Output;
import io.fabricwatch.core.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "backup", description = "Save masters, history and settings to one file. The services may be running.")
public final class BackupCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The backup to write, a zip file.")
    Path file;

    @Option(names = "--force", description = "Replace FILE if it exists, once the new backup is whole.")
    boolean force;

    @Mixin
    PlaceOptions options;

    @Mixin
    Output output;

    @Override
    public void run() {
        Backups.Place place = options.place();
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file + " is a folder or a device; name the file to write");
        }
        if (Files.exists(file) && !force) {
            throw new BadInputException(file + " exists; name another file, or replace it with --force");
        }
        Backups.Contents contents = Backups.load().backUp(place, file);
        if (output.isJson()) {
            output.printJson(contents);
        } else {
            output.out().printf("Saved %s to %s.%n", contents.describe(), file);
        }
    }
}
