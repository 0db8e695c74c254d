package io.fabricwatch.export;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.events.FabricState;
import io.fabricwatch.events.Graph;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The part of a fabric's state that placement follows, kept encoded because it is seldom needed. */
record View(int partition, long version, @Nullable Graph graph, Instant trustedUntil) {
    private static final Duration USUAL_INTERVAL = Duration.ofMinutes(5);
    private static final int INTERVALS_TO_STALE = 3;

    static View of(FabricState state, int partition, SlurmConfig.Options options) {
        if (options.followMaster()) {
            Graph master = state.master() == null ? null : state.master().graph();
            return new View(partition, state.version(), master, Instant.MAX);
        }
        FabricState.Current scan = state.current();
        if (scan == null || scan.suspect()) {
            return new View(partition, state.version(), state.remembered(), Instant.MIN);
        }
        Duration interval = scan.interval() == null ? USUAL_INTERVAL : scan.interval();
        Duration life = options.staleAfter().orElse(interval.multipliedBy(INTERVALS_TO_STALE));
        return new View(
                partition,
                state.version(),
                state.remembered(),
                scan.observedAt().plus(life));
    }

    boolean isTrusted(Instant now) {
        return graph != null && now.isBefore(trustedUntil);
    }

    /** Decoded afresh, so that the decoded form is not held between exports. */
    Fabric fabric() {
        if (graph == null) {
            throw new IllegalStateException("a view without a graph is never trusted");
        }
        return Graph.stored(graph.digest(), graph.encoded()).fabric();
    }
}
