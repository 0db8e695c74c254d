package io.fabricwatch.events;

import com.fasterxml.jackson.annotation.JsonValue;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.FabricCodec;
import org.jspecify.annotations.Nullable;

/** An encoded fabric and its digest. It is decoded on first use, so comparing digests costs nothing. */
public final class Graph {
    private final String digest;
    private final byte[] encoded;
    private @Nullable Fabric fabric;

    private Graph(String digest, byte[] encoded, @Nullable Fabric fabric) {
        this.digest = digest;
        this.encoded = encoded;
        this.fabric = fabric;
    }

    public static Graph of(Fabric fabric) {
        byte[] encoded = FabricCodec.encode(fabric);
        return new Graph(FabricCodec.digest(encoded), encoded, fabric);
    }

    /** A graph from the {@link #digest} and {@link #encoded} bytes of an earlier one. */
    public static Graph stored(String digest, byte[] encoded) {
        return new Graph(digest, encoded, null);
    }

    @JsonValue
    public String digest() {
        return digest;
    }

    /** Not a copy; do not change it. */
    public byte[] encoded() {
        return encoded;
    }

    /** Throws {@code BadInputException} if the bytes are damaged. */
    public synchronized Fabric fabric() {
        if (fabric == null) {
            fabric = FabricCodec.decode(encoded);
        }
        return fabric;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Graph graph && digest.equals(graph.digest);
    }

    @Override
    public int hashCode() {
        return digest.hashCode();
    }

    @Override
    public String toString() {
        return digest;
    }
}
