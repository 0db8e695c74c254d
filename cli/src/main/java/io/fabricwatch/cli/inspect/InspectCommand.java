package io.fabricwatch.cli.inspect;

import io.fabricwatch.cli.CaptureOptions;
import io.fabricwatch.cli.Output;
import io.fabricwatch.core.fabric.Capture;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.NodeKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "inspect", description = "Count what a capture holds.")
public final class InspectCommand implements Runnable {
    @Parameters(paramLabel = "CAPTURE", description = "The output of ibnetdiscover, or - for standard input.")
    Path file;

    @Mixin
    CaptureOptions captures;

    @Mixin
    Output output;

    record Summary(
            int switches,
            int adapters,
            int aggregationNodes,
            int routers,
            int links,
            int hosts,
            long unnamedAdapters,
            Map<String, Long> linksByRate,
            boolean complete,
            List<String> warnings) {}

    @Override
    public void run() {
        Summary summary = summarise(captures.read(file, output));
        if (output.isJson()) {
            output.printJson(summary);
            return;
        }
        row("switches", summary.switches());
        row("adapters", summary.adapters());
        row("  unnamed", summary.unnamedAdapters());
        row("hosts", summary.hosts());
        row("aggregation nodes", summary.aggregationNodes());
        row("routers", summary.routers());
        row("links", summary.links());
        summary.linksByRate().forEach((rate, count) -> row("  " + rate, count));
    }

    private static Summary summarise(Capture capture) {
        Fabric fabric = capture.fabric();
        List<String> warnings = new ArrayList<>(capture.warnings());
        if (!capture.isComplete()) {
            warnings.add("the capture is incomplete: " + capture.gap());
        }
        return new Summary(
                fabric.count(NodeKind.SWITCH),
                fabric.count(NodeKind.ADAPTER),
                capture.aggregationNodes(),
                fabric.count(NodeKind.ROUTER),
                fabric.linkCount(),
                fabric.devices().hostCount(),
                fabric.nodes().stream()
                        .filter(node -> node.isAdapter() && node.name() == null)
                        .count(),
                fabric.links()
                        .mapToObj(slot -> fabric.rate(slot).toString())
                        .collect(Collectors.groupingBy(rate -> rate, TreeMap::new, Collectors.counting())),
                capture.isComplete(),
                warnings);
    }

    private void row(String label, long count) {
        output.out().printf("%-18s %8d%n", label, count);
    }
}
