package io.fabricwatch.formats;

import io.fabricwatch.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Input within the size limit that can be read any number of times, with the name that messages call it by. */
public final class Source {
    public static final int MAX_BYTES = 256 << 20;

    private final String name;
    private final @Nullable Path file;
    private final byte[] content;

    private Source(String name, @Nullable Path file, byte[] content) {
        this.name = name;
        this.file = file;
        this.content = content;
    }

    /** A file, a pipe, or standard input for {@code -}. */
    public static Source of(Path path) {
        String name = path.toString();
        if (name.equals("-")) {
            return of("standard input", System.in);
        }
        if (!Files.exists(path) || Files.isDirectory(path)) {
            throw new BadInputException(name + (Files.exists(path) ? ": is a folder, not a file" : ": no such file"));
        }
        try {
            if (Files.isRegularFile(path)) {
                checkSize(name, Files.size(path));
                return new Source(name, path, new byte[0]);
            }
            try (InputStream pipe = Files.newInputStream(path)) {
                return of(name, pipe);
            }
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    /** The rest of a stream, which is left open. */
    public static Source of(String name, InputStream stream) {
        try {
            return of(name, stream.readNBytes(MAX_BYTES + 1));
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    public static Source of(String name, byte[] content) {
        checkSize(name, content.length);
        return new Source(name, null, content);
    }

    public static Source of(String name, String text) {
        return of(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public String name() {
        return name;
    }

    public long size() throws IOException {
        return file == null ? content.length : Files.size(file);
    }

    public InputStream open() throws IOException {
        return file == null ? new ByteArrayInputStream(content) : new FileInputStream(file.toFile());
    }

    /** The first bytes, or all where there are fewer. */
    public byte[] head(int count) {
        try (InputStream in = open()) {
            return in.readNBytes(count);
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    public byte[] bytes() {
        return head(MAX_BYTES);
    }

    /** The content as UTF-8, without a byte order mark. */
    public String text() {
        String text = new String(bytes(), StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The error for a fault of the whole input. */
    public BadInputException error(String cause) {
        return new BadInputException(name + ": " + cause);
    }

    /** The error for a fault in a line, counted from 1. */
    public BadInputException error(int line, String cause) {
        return new BadInputException(name + ":" + line + ": " + cause);
    }

    public BadInputException unreadable(IOException failure) {
        return unreadable(name, failure);
    }

    private static BadInputException unreadable(String name, IOException failure) {
        return new BadInputException(name + ": cannot be read: " + failure.getMessage(), failure);
    }

    private static void checkSize(String name, long bytes) {
        if (bytes > MAX_BYTES) {
            throw new BadInputException(name + ": is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
    }
}
