package io.fabricwatch.core.lifecycle;

import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.Kind;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;

/** The one deviation that comes from the clock and not from a comparison. */
final class Staleness {
    private Staleness() {}

    static String id(String fabric) {
        UUID hash = UUID.nameUUIDFromBytes(("stale " + fabric).getBytes(StandardCharsets.UTF_8));
        return hash.toString().replace("-", "").substring(0, 16);
    }

    static Deviation of(String fabric, Instant since) {
        return new Deviation(
                id(fabric),
                Kind.FABRIC_STALE,
                Kind.FABRIC_STALE.severity(),
                "No good snapshot of " + fabric + " has arrived since " + since.truncatedTo(ChronoUnit.SECONDS),
                "Check that the collector runs and reaches the broker, and look in fabric.rejected for its scans",
                List.of(),
                List.of());
    }
}
