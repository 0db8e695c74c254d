package io.fabricwatch.cli.collect;

import io.fabricwatch.formats.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Reads a capture that something else writes. If that stops, the fabric must go stale, so no file is sent twice. */
final class FileScanner implements Scanner {
    private final Path file;
    private final @Nullable Duration oldest;
    private @Nullable Instant sent;

    /** With no oldest age, a file of any age is read. */
    FileScanner(Path file, @Nullable Duration oldest) {
        this.file = file;
        this.oldest = oldest;
    }

    @Override
    public Scan scan(Instant now) {
        Source source = Source.of(file);
        Instant written;
        try {
            written =
                    Files.isRegularFile(file) ? Files.getLastModifiedTime(file).toInstant() : now;
        } catch (IOException failure) {
            throw source.unreadable(failure);
        }
        if (written.equals(sent)) {
            throw source.error("has not been written since it was last sent");
        }
        if (oldest != null && written.isBefore(now.minus(oldest))) {
            throw source.error("is an old scan, written at " + written + "; --once sends it all the same");
        }
        byte[] text = source.bytes();
        if (text.length == 0) {
            throw source.error("is empty");
        }
        return new Scan(text, written);
    }

    @Override
    public void delivered(Scan scan) {
        sent = scan.time;
    }
}
