package io.fabricwatch.cli.ranks;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.CommandFailure;
import io.fabricwatch.cli.Exit;
import io.fabricwatch.cli.client.ServerOptions;
import io.fabricwatch.core.compare.Comparison;
import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.Kind;
import io.fabricwatch.core.deviation.Status;
import io.fabricwatch.core.fabric.Capture;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.ranks.Footprint;
import io.fabricwatch.core.ranks.Footprint.Concern;
import io.fabricwatch.events.DeviationJson;
import io.fabricwatch.events.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The open deviations on a job's hosts and leaves.
 *
 * @param doubt why the data cannot clear the job; null when it can
 */
record Health(List<Concern> concerns, @Nullable String doubt) {

    static Health offline(Footprint footprint, Fabric master, Capture capture) {
        if (!capture.isComplete()) {
            return new Health(List.of(), "the capture is incomplete: " + capture.gap());
        }
        Comparison comparison = Comparison.of("default", master, capture.fabric());
        List<Concern> concerns = comparison.deviations().stream()
                .flatMap(deviation -> footprint.concern(deviation, false).stream())
                .toList();
        return new Health(concerns, comparison.undecided());
    }

    static Health ofServer(Footprint footprint, ServerOptions server) {
        // The status comes first: a deviation raised between the two calls is then in the list.
        String doubt = doubt(server);
        List<Concern> concerns = new ArrayList<>();
        for (JsonNode item : server.api().items(server.path("/deviations"))) {
            Deviation deviation =
                    Json.MAPPER.convertValue(item, DeviationJson.class).toDeviation();
            if (deviation.kind() == Kind.FABRIC_STALE && doubt == null) {
                doubt = deviation.summary();
            }
            footprint.concern(deviation, item.path("silenced").asBoolean()).ifPresent(concerns::add);
        }
        return new Health(concerns, doubt);
    }

    private static @Nullable String doubt(ServerOptions server) {
        JsonNode verdict = known(() -> server.api().get(server.path("/status")));
        String status = verdict.path("status").asText();
        return status.equals("PASS") || status.equals("FAIL")
                ? null
                : verdict.at("/notes/0").asText("the fabric's status is unknown");
    }

    /** What the server does not have yet is missing data, and no mistake of the caller. */
    static <T> T known(Supplier<T> request) {
        try {
            return request.get();
        } catch (CommandFailure refused) {
            throw refused.status() == Exit.BAD_INPUT
                    ? new CommandFailure(Exit.UNKNOWN, String.valueOf(refused.getMessage()))
                    : refused;
        }
    }

    Status status() {
        return doubt != null
                ? Status.UNKNOWN
                : concerns.stream().anyMatch(Concern::refuses) ? Status.FAIL : Status.PASS;
    }
}
