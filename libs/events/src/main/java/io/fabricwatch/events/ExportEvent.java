package io.fabricwatch.events;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What became of one topology file: the event of {@link Topic#EXPORTS}.
 *
 * @param sha256 of the new file, also when it was taken back; null when none could be written
 * @param reason what went wrong; null after {@code written} and {@code applied}
 * @param moved nodes whose leaf differs from that in the previous file, up to {@link #MAX_MOVED}
 * @param truncated whether {@code moved} has fewer than {@code movedCount}
 */
public record ExportEvent(
        String eventId,
        String fabric,
        Instant time,
        String path,
        @Nullable String sha256,
        String format,
        Outcome outcome,
        @Nullable String reason,
        List<Move> moved,
        int movedCount,
        boolean truncated,
        List<String> warnings) {
    public static final int MAX_MOVED = 1000;

    /** A node that is new has no {@code from}, and one that is gone has no {@code to}. */
    public record Move(
            String host, @Nullable String from, @Nullable String to) {}

    /** How an export ended. */
    public enum Outcome {
        /** The file is in place, and there is no command to run. */
        WRITTEN,
        /** The file is in place, and the command succeeded. */
        APPLIED,
        /** The command failed, and the previous file is back. */
        RESTORED,
        /** The command failed, and the file stays because it had no predecessor. */
        UNAPPLIED,
        /** No file could be made or stored, and the old one is untouched. */
        FAILED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
