package io.fabricwatch.formats.slurm;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.Words;
import io.fabricwatch.core.placement.Blocks;
import io.fabricwatch.core.placement.Placement;
import io.fabricwatch.core.placement.Topology;
import io.fabricwatch.formats.Source;
import io.fabricwatch.formats.kubernetes.NodeLabels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one placement in any format. It gives no text that breaks one of Slurm's fatal rules. */
public final class Export {
    private static final int MAX_COUNT = 100_000;

    private final Placement placement;
    private final @Nullable Path domains;
    private final int blockSize;
    private final int slots;
    private final List<String> warnings;
    private @Nullable Blocks blocks;

    /**
     * Reads nothing until a format needs it.
     *
     * @param domains a file of NVLink domains; null to make blocks of leaf groups
     * @param blockSize the base size of blocks; 0 for that of the smallest
     * @param slots ranks per host in a hostfile; 0 for bare names
     */
    public Export(Placement placement, @Nullable Path domains, int blockSize, int slots) {
        if (Math.min(blockSize, slots) < 0 || Math.max(blockSize, slots) > MAX_COUNT) {
            throw new BadInputException("block-size and slots must be between 1 and " + MAX_COUNT);
        }
        this.placement = placement;
        this.domains = domains;
        this.blockSize = blockSize;
        this.slots = slots;
        this.warnings = new ArrayList<>(placement.warnings());
    }

    public Placement placement() {
        return placement;
    }

    public String write(Format format) {
        return switch (format) {
            case TREE -> TopologyConf.write(valid(placement.tree()));
            case BLOCK -> TopologyConf.write(valid(blocks()));
            case YAML_TREE -> TopologyYaml.write(List.of(valid(placement.tree())));
            case YAML_BLOCK -> TopologyYaml.write(List.of(valid(blocks())));
            case YAML -> TopologyYaml.write(List.of(valid(placement.tree()), valid(blocks())));
            case KUBERNETES -> NodeLabels.write(placement.tree(), warnings);
            case HOSTFILE -> hostfile();
        };
    }

    public Topology blocks() {
        if (blocks == null) {
            blocks = new Blocks(
                    placement, domains == null ? List.of() : NodeLists.readDomains(Source.of(domains)), blockSize);
            warnings.addAll(blocks.warnings());
        }
        return blocks.topology();
    }

    /** Those of the placement, and of the formats written so far. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** A launcher would hang on a node that is not on the fabric, so the unseen are not listed. */
    private String hostfile() {
        String ending = slots == 0 ? "\n" : " slots=" + slots + "\n";
        return String.join(ending, placement.placed()) + ending;
    }

    private static Topology valid(Topology topology) {
        List<String> errors = topology.fatalErrors();
        if (!errors.isEmpty()) {
            throw new BadInputException("Slurm would refuse this topology: " + Words.list(errors, 5));
        }
        return topology;
    }
}
