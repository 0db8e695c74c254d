package io.fabricwatch.cli.status;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabricwatch.cli.Exit;
import io.fabricwatch.cli.Output;
import io.fabricwatch.cli.client.ServerOptions;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.deviation.Status;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "status",
        description = "Show a fabric's status and open deviations, or a line for each of several fabrics.",
        footer = "%nExits with 0 for PASS, 1 for FAIL and 3 for UNKNOWN; of several fabrics, FAIL comes first.")
public final class StatusCommand implements Callable<Integer> {
    @Option(names = "--all", description = "Show a line for each fabric, even if there is only one.")
    boolean all;

    @Mixin
    ServerOptions server;

    @Mixin
    Output output;

    @Override
    public Integer call() {
        if (server.namesFabric()) {
            if (all) {
                throw new BadInputException("give either --fabric or --all");
            }
            return showOne(server.api().get(server.path("/status")));
        }
        List<JsonNode> fabrics = server.api().items("/-/status");
        return fabrics.size() == 1 && !all ? showOne(fabrics.get(0)) : showAll(fabrics);
    }

    private int showOne(JsonNode status) {
        List<JsonNode> open =
                server.api().items("/" + status.path("fabric").asText() + "/deviations?links=" + output.isJson());
        if (output.isJson()) {
            ObjectNode both = status.deepCopy();
            both.putArray("deviations").addAll(open);
            output.printJson(both);
        } else {
            output.out().print(StatusText.of(status, open));
        }
        return StatusText.exit(status);
    }

    private int showAll(List<JsonNode> fabrics) {
        List<Integer> exits = fabrics.stream().map(StatusText::exit).toList();
        Status worst = exits.contains(Exit.FINDINGS)
                ? Status.FAIL
                : exits.isEmpty() || exits.contains(Exit.UNKNOWN) ? Status.UNKNOWN : Status.PASS;
        if (output.isJson()) {
            output.printJson(Map.of("status", worst, "fabrics", fabrics));
        } else if (fabrics.isEmpty()) {
            output.out()
                    .println(
                            "No fabric is watched yet. Send a snapshot with: fabricwatch collect --fabric NAME --url URL");
        } else {
            int width = fabrics.stream()
                    .mapToInt(fabric -> fabric.path("fabric").asText().length())
                    .max()
                    .orElse(1);
            for (JsonNode fabric : fabrics) {
                output.out()
                        .printf(
                                "%-" + width + "s  %-7s  %-16s  %s%n",
                                fabric.path("fabric").asText(),
                                fabric.path("status").asText(),
                                StatusText.age(fabric),
                                StatusText.counts(fabric));
            }
        }
        return Exit.of(worst);
    }
}
