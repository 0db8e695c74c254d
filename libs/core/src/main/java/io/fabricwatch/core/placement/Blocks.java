package io.fabricwatch.core.placement;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A placement for Slurm's block plugin. Larger blocks are runs in file order, so blocks keep the tree's order. */
public final class Blocks {
    private final List<Switch> blocks = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Names names = new Names();
    private final Placement placement;
    private final Topology topology;

    /**
     * Makes the blocks, which may be smaller than a base size that was given.
     *
     * @param domains NVLink domains, which share no node; empty to make a block of each leaf group
     * @param baseSize 0 for the size of the smallest block, which every release accepts
     */
    public Blocks(Placement placement, List<Switch> domains, int baseSize) {
        this.placement = placement;
        Map<String, Switch> waiting = new HashMap<>();
        domains.forEach(domain -> domain.nodes().forEach(node -> waiting.put(lower(node), domain)));
        int longestRun = Integer.MAX_VALUE;
        for (List<Switch> leaves : placement.leavesByFabric) {
            // Runs are aligned, so none crosses into another fabric if it divides the count of blocks before that.
            longestRun = blocks.isEmpty() ? longestRun : Math.min(longestRun, Integer.lowestOneBit(blocks.size()));
            for (Switch leaf : leaves) {
                if (domains.isEmpty()) {
                    blocks.add(Switch.leaf(names.claim(leaf.name()), leaf.nodes()));
                } else {
                    leaf.nodes().forEach(node -> addDomainOf(node, waiting));
                }
            }
        }
        if (blocks.isEmpty()) {
            throw new BadInputException("no NVLink domain has a host of the fabric");
        }
        int base = baseSize > 0 ? baseSize : smallest();
        List<Integer> sizes = new ArrayList<>();
        for (int run = 1; run <= Math.min(longestRun, blocks.size()); run *= 2) {
            sizes.add(base * run);
        }
        if (domains.isEmpty() && placement.unseen().size() >= base) {
            blocks.add(Switch.leaf(names.claim(Placement.UNSEEN), placement.unseen()));
        }
        topology = new Topology(blocks, true, sizes);
        warnOfLeftovers(waiting);
    }

    public Topology topology() {
        return topology;
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** A member that is down stays in its domain, unless the scheduler does not know it. */
    private void addDomainOf(String node, Map<String, Switch> waiting) {
        Switch domain = waiting.get(lower(node));
        if (domain == null) {
            return;
        }
        List<String> members = new ArrayList<>();
        for (String member : domain.nodes()) {
            waiting.remove(lower(member));
            String spelt = placement.roster.spelling(member);
            if (spelt != null || (!placement.roster.hasList() && Names.isNodeName(member))) {
                members.add(spelt != null ? spelt : member);
            }
        }
        blocks.add(Switch.leaf(names.claim(domain.name()), members));
    }

    private int smallest() {
        Switch smallest = blocks.get(0);
        int largest = 0;
        for (Switch block : blocks) {
            smallest = block.nodes().size() < smallest.nodes().size() ? block : smallest;
            largest = Math.max(largest, block.nodes().size());
        }
        int size = smallest.nodes().size();
        if (2 * size <= largest) {
            warnings.add("the base block size is " + size + ", the size of " + smallest.name()
                    + ", although blocks have up to " + largest + " nodes");
        }
        return size;
    }

    private void warnOfLeftovers(Map<String, Switch> waiting) {
        Set<String> homeless = new HashSet<>(placement.tree().leafByNode().keySet());
        homeless.removeAll(topology.leafByNode().keySet());
        Roster.warn(warnings, List.copyOf(homeless), "in no block");
        List<String> idle =
                waiting.values().stream().map(Switch::name).distinct().sorted().toList();
        if (!idle.isEmpty()) {
            warnings.add("NVLink domains with no host on the fabric, left out: " + Words.list(idle, 20));
        }
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
