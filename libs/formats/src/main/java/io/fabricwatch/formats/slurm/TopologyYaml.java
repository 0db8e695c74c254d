package io.fabricwatch.formats.slurm;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.hostlist.Hostlist;
import io.fabricwatch.core.placement.Switch;
import io.fabricwatch.core.placement.Topology;
import io.fabricwatch.formats.Source;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Slurm's topology.yaml, which holds several named topologies. */
final class TopologyYaml {
    private static final YAMLMapper YAML =
            YAMLMapper.builder().disable(YAMLGenerator.Feature.SPLIT_LINES).build();

    private TopologyYaml() {}

    /** The first is the cluster's default. They are called {@code tree} and {@code block}. */
    static String write(List<Topology> topologies) {
        ArrayNode file = YAML.createArrayNode();
        for (Topology topology : topologies) {
            String kind = topology.blocks() ? "block" : "tree";
            ObjectNode entry = file.addObject().put("topology", kind).put("cluster_default", file.size() == 1);
            ObjectNode body = entry.putObject(kind);
            if (topology.blocks()) {
                ArrayNode sizes = body.putArray("block_sizes");
                topology.blockSizes().forEach(sizes::add);
            }
            ArrayNode members = body.putArray(topology.blocks() ? "blocks" : "switches");
            for (Switch each : topology.switches()) {
                members.addObject()
                        .put(topology.blocks() ? "block" : "switch", each.name())
                        .put(
                                each.isLeaf() ? "nodes" : "children",
                                Hostlist.compress(each.isLeaf() ? each.nodes() : each.switches()));
            }
        }
        try {
            return "# Written by fabricwatch\n" + YAML.writeValueAsString(file);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    static Topology read(Source source) {
        JsonNode file;
        try {
            file = YAML.readTree(source.text());
        } catch (JsonProcessingException bad) {
            String cause = bad.getOriginalMessage().lines().findFirst().orElse("");
            throw source.error(bad.getLocation() == null ? 1 : bad.getLocation().getLineNr(), "bad YAML: " + cause);
        }
        JsonNode entry = file.valueStream()
                .filter(each -> each.path("cluster_default").asBoolean())
                .findFirst()
                .orElse(file.path(0));
        try {
            return topology(entry);
        } catch (BadInputException bad) {
            throw source.error(String.valueOf(bad.getMessage()));
        }
    }

    private static Topology topology(JsonNode entry) {
        boolean blocks = entry.has("block");
        if (!blocks && !entry.has("tree")) {
            throw new BadInputException("the default topology is neither a tree nor blocks");
        }
        Hostlists hostlists = new Hostlists();
        List<Switch> switches = new ArrayList<>();
        for (JsonNode each : entry.at(blocks ? "/block/blocks" : "/tree/switches")) {
            switches.add(new Switch(
                    each.path(blocks ? "block" : "switch").asText(),
                    hostlists.expand(each.path("children").asText()),
                    hostlists.expand(each.path("nodes").asText())));
        }
        return new Topology(
                switches,
                blocks,
                entry.at("/block/block_sizes")
                        .valueStream()
                        .map(JsonNode::asInt)
                        .toList());
    }
}
