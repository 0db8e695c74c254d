package io.fabricwatch.events;

import io.fabricwatch.core.deviation.End;
import io.fabricwatch.core.ranks.Protocol;
import io.fabricwatch.core.ranks.RankLink;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A link between two ranks, as published. An unknown rate is left out. */
public record RankLinkJson(
        Protocol protocol, int hops, @Nullable BigDecimal gbps, EndpointJson src, EndpointJson dst) {

    /** One end. The link inside a host has no adapter, GUID or port, and {@code nearest} is left out unless true. */
    public record EndpointJson(
            int rank,
            String host,
            int device,
            @Nullable String adapter,
            @Nullable String guid,
            @Nullable Integer port,
            @Nullable Boolean nearest) {

        static EndpointJson of(RankLink.Endpoint endpoint) {
            End port = endpoint.port();
            EndJson end = port == null ? null : EndJson.of(port);
            return new EndpointJson(
                    endpoint.rank(),
                    endpoint.host(),
                    endpoint.device(),
                    end == null ? null : end.adapter(),
                    end == null ? null : end.guid(),
                    end == null ? null : end.port(),
                    endpoint.nearest() ? true : null);
        }
    }

    public static RankLinkJson of(RankLink link) {
        // A whole rate is written 400, for readers that take it into an integer.
        BigDecimal gbps = new BigDecimal(
                BigDecimal.valueOf(link.gbps()).stripTrailingZeros().toPlainString());
        return new RankLinkJson(
                link.protocol(),
                link.hops(),
                link.gbps() == 0 ? null : gbps,
                EndpointJson.of(link.src()),
                EndpointJson.of(link.dst()));
    }
}
