package io.fabricwatch.topology.communicators;

import io.fabricwatch.topology.store.FabricRow;
import java.time.Instant;

/**
 * A stored communicator, as published.
 *
 * @param graph the digest of the graph that it answers for
 * @param observedAt when that graph was scanned
 * @param outdated whether the fabric's current graph is another
 */
public record CommunicatorJson(
        String id,
        int rankSize,
        int hostCount,
        String graph,
        Instant observedAt,
        Instant createdAt,
        Instant expiresAt,
        boolean outdated) {

    static CommunicatorJson of(CommunicatorRow row, FabricRow fabric) {
        return new CommunicatorJson(
                row.id,
                row.rankSize,
                row.hostCount,
                row.digest,
                row.observedAt,
                row.createdAt,
                row.expiresAt,
                !row.digest.equals(fabric.currentDigest));
    }
}
