package io.fabricwatch.topology.store;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a master revision comes from.
 *
 * @param sha256 of the files or the snapshot that it was made from, or else of its graph
 */
public record Origin(
        Source source,
        String description,
        String sha256,
        String author,
        @Nullable String comment) {

    /** The ways in which a revision is made. */
    public enum Source {
        ADOPTED,
        CAPTURE,
        PLAN,
        PROMOTED,
        ACCEPTED,
        REVERTED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
