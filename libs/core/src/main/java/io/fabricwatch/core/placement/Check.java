package io.fabricwatch.core.placement;

import io.fabricwatch.core.Words;
import io.fabricwatch.core.deviation.Status;
import io.fabricwatch.core.hostlist.NameOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A hand-kept topology against the fabric, by which nodes it keeps together and not by its names or order.
 *
 * @param problems what else is wrong with the file
 * @param unverified nodes that the file places and the fabric does not show
 */
public record Check(
        Status status, List<Misplaced> misplaced, List<String> problems, List<String> unverified, List<String> notes) {

    /** {@code level} is 0 for a leaf or a block and 1 for a pod. */
    public record Misplaced(String host, int level, String inFile, String inFabric) {}

    /** {@code truth} is the placement's tree or its blocks, whichever kind the file has. */
    public static Check of(Topology file, Topology truth, Placement placement) {
        List<String> problems = new ArrayList<>();
        file.fatalErrors().forEach(error -> problems.add("Slurm refuses this file: " + error));
        boolean loads = problems.isEmpty();
        Grouping filed = Grouping.of(file, 0);
        Grouping real = Grouping.of(truth, 0);
        List<String> common = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (String node : placement.placed()) {
            if (!real.of(node).isEmpty()) {
                (filed.of(node).isEmpty() ? absent : common).add(node);
            }
        }
        List<String> notes = new ArrayList<>();
        if (placement.roster.hasList()) {
            placement.unseen().stream()
                    .filter(node -> filed.of(node).isEmpty() && !real.of(node).isEmpty())
                    .forEach(absent::add);
        }
        // Without a node list, a host that the file lacks may well be a storage server.
        Roster.warn(placement.roster.hasList() ? problems : notes, absent, "not in the file");
        Roster.warn(problems, repeated(file), "listed under more than one " + (file.blocks() ? "block" : "leaf"));
        List<String> unverified = unverified(file, placement, problems);
        List<Misplaced> misplaced = new ArrayList<>();
        for (int level = 0; level == 0 || (loads && isMiddle(file, level, common)); level++) {
            compare(Grouping.of(file, level), Grouping.of(truth, level), level, common, misplaced);
        }
        if (loads && !file.blocks()) {
            compareRoots(file, truth, common, problems);
        }
        Status status = !misplaced.isEmpty() || !problems.isEmpty()
                ? Status.FAIL
                : unverified.isEmpty() && !common.isEmpty() ? Status.PASS : Status.UNKNOWN;
        return new Check(status, misplaced, problems, unverified, notes);
    }

    /** A flat file claims nothing about pods, so only levels below its roots are compared. */
    private static boolean isMiddle(Topology file, int level, List<String> nodes) {
        return level <= 8
                && Grouping.of(file, level).count(nodes)
                        > Grouping.of(file, Integer.MAX_VALUE - 1).count(nodes);
    }

    /** Takes the misplaced out of {@code nodes}, so that each is named once, at its lowest level. */
    private static void compare(Grouping filed, Grouping real, int level, List<String> nodes, List<Misplaced> found) {
        List<String> strays = filed.strays(real, nodes);
        strays.forEach(node -> found.add(new Misplaced(node, level, filed.of(node), real.of(node))));
        nodes.removeAll(new HashSet<>(strays));
    }

    private static void compareRoots(Topology file, Topology truth, List<String> nodes, List<String> problems) {
        Grouping filed = Grouping.of(file, Integer.MAX_VALUE - 1);
        Grouping real = Grouping.of(truth, Integer.MAX_VALUE - 1);
        if (!filed.strays(real, nodes).isEmpty()) {
            problems.add("the file joins these hosts into " + Words.count(filed.count(nodes), "tree")
                    + " and the cables join them into " + Words.count(real.count(nodes), "fabric")
                    + ", which do not agree");
        }
    }

    private static List<String> repeated(Topology file) {
        Map<String, String> first = file.leafByNode();
        Set<String> repeated = new HashSet<>();
        for (Switch leaf : file.switches()) {
            leaf.nodes().stream()
                    .filter(node -> !leaf.name().equals(first.get(node)))
                    .forEach(repeated::add);
        }
        return List.copyOf(repeated);
    }

    private static List<String> unverified(Topology file, Placement placement, List<String> problems) {
        Set<String> placed = new HashSet<>(placement.placed());
        Set<String> unverified = new TreeSet<>(NameOrder.INSTANCE);
        List<String> unknown = new ArrayList<>();
        file.leafByNode().forEach((node, leaf) -> {
            String spelt = placement.roster.spelling(node);
            if (placement.roster.hasList() && !node.equals(spelt)) {
                unknown.add(node);
            } else if ((spelt == null || !placed.contains(spelt)) && !leaf.equals(Placement.UNSEEN)) {
                unverified.add(node);
            }
        });
        Roster.warn(problems, unknown, "in the file but not, in this spelling, in the node list");
        return Collections.unmodifiableList(new ArrayList<>(unverified));
    }
}
