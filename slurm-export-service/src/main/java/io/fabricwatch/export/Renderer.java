package io.fabricwatch.export;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.Words;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.FabricBuilder;
import io.fabricwatch.core.placement.Naming;
import io.fabricwatch.core.placement.Placement;
import io.fabricwatch.core.placement.UnnamedAdapter;
import io.fabricwatch.formats.Source;
import io.fabricwatch.formats.namemap.NodeNameMap;
import io.fabricwatch.formats.slurm.Export;
import io.fabricwatch.formats.slurm.Format;
import io.fabricwatch.formats.slurm.NodeLists;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Makes the text of a fabric's files from its options. The files that the options name are read anew each time. */
final class Renderer {
    private final SlurmConfig.Options options;
    private final List<Format> formats;
    private final Naming naming;

    record Rendered(Map<Format, String> texts, List<String> warnings) {}

    /** Throws {@link BadInputException} for options that can never work. */
    Renderer(SlurmConfig.Options options) {
        this.options = options;
        formats = options.format().stream().map(Format::named).toList();
        naming = new Naming(
                options.stripDomain(),
                options.rename().orElse(List.of()),
                options.adapters().orElse(""));
        if (formats.stream().map(Format::fileName).distinct().count() < formats.size()) {
            throw new BadInputException("two of the formats " + formats + " would be written to one file");
        }
    }

    List<Format> formats() {
        return formats;
    }

    Rendered render(List<Fabric> scanned) {
        NodeNameMap names =
                options.nodeNameMap().map(Source::of).map(NodeNameMap::read).orElse(NodeNameMap.EMPTY);
        List<Fabric> fabrics =
                scanned.stream().map(fabric -> named(fabric, names)).toList();
        List<String> nodes = NodeLists.read(
                options.nodes().orElse(null),
                options.nodesFile().orElse(null),
                options.nodesCommand().orElse(null));
        Placement placement =
                new Placement(fabrics, naming, nodes, new Placement.Shape(options.flat(), options.commonRoot()));
        Export export =
                new Export(placement, options.nvlinkDomains().orElse(null), options.blockSize(), options.slots());
        Map<Format, String> texts = new EnumMap<>(Format.class);
        formats.forEach(format -> texts.put(format, export.write(format)));
        List<String> warnings = new ArrayList<>(export.warnings());
        List<String> unnamed = fabrics.stream()
                .flatMap(fabric -> UnnamedAdapter.of(fabric).stream())
                .map(adapter -> adapter.switchName() + " port " + adapter.port())
                .toList();
        if (!unnamed.isEmpty()) {
            warnings.add("adapters with no host name, left out: " + Words.list(unnamed, 100));
        }
        return new Rendered(texts, warnings);
    }

    private static Fabric named(Fabric fabric, NodeNameMap names) {
        if (names.names().isEmpty()) {
            return fabric;
        }
        FabricBuilder named = fabric.toBuilder();
        names.names().forEach((guid, name) -> {
            int node = fabric.find(guid);
            if (node != Fabric.NONE) {
                named.replace(node, fabric.node(node).describedAs(name));
            }
        });
        return named.build();
    }
}
