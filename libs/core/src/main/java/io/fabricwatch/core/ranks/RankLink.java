package io.fabricwatch.core.ranks;

import io.fabricwatch.core.deviation.End;
import org.jspecify.annotations.Nullable;

/**
 * One way from a rank to another.
 *
 * @param hops the switch chips crossed on the shortest path
 * @param gbps the narrowest link on the widest of the shortest paths; 0 when unknown
 */
public record RankLink(Protocol protocol, int hops, double gbps, Endpoint src, Endpoint dst) {
    /**
     * One end of a link.
     *
     * @param device the rank's accelerator within its host
     * @param port the adapter's port; null for the link inside a host
     * @param nearest whether the host's profile makes this the rank's nearest adapter
     */
    public record Endpoint(
            int rank, String host, int device, @Nullable End port, boolean nearest) {}
}
