package io.fabricwatch.core.placement;

import io.fabricwatch.core.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The faults of a topology file that stop a controller or make it refuse the file. */
final class FatalRules {
    private FatalRules() {}

    static List<String> broken(Topology topology) {
        List<String> errors = new ArrayList<>();
        String noun = topology.blocks() ? "block" : "switch";
        Set<String> names = new HashSet<>();
        for (Switch each : topology.switches()) {
            String fault = names.add(each.name()) ? fault(each) : "is defined twice";
            if (!fault.isEmpty()) {
                errors.add(noun + " " + each.name() + " " + fault);
            }
        }
        for (Switch each : topology.switches()) {
            for (String child : each.switches()) {
                if (!names.contains(child)) {
                    errors.add("switch " + each.name() + " has the child " + child + ", which is not defined");
                }
            }
        }
        if (names.isEmpty()) {
            errors.add("no " + noun + " is defined");
        }
        if (errors.isEmpty()) {
            addCycles(topology, errors);
        }
        if (!topology.blockSizes().isEmpty()) {
            addSizes(topology, errors);
        }
        return errors;
    }

    private static String fault(Switch each) {
        if (each.nodes().isEmpty() == each.switches().isEmpty()) {
            return each.isLeaf() ? "is empty" : "has both Nodes and Switches";
        }
        if (each.name().length() > Names.MAX_SWITCH_LENGTH) {
            return "has a name of more than " + Names.MAX_SWITCH_LENGTH + " characters";
        }
        return Names.finalDigits(each.name()) >= 20 ? "has a name that ends in 20 or more digits" : "";
    }

    private static void addCycles(Topology topology, List<String> errors) {
        Map<String, Integer> heights = topology.heights();
        if (heights.size() < topology.switches().size()) {
            List<String> caught = topology.switches().stream()
                    .map(Switch::name)
                    .filter(name -> !heights.containsKey(name))
                    .toList();
            errors.add("there is a cycle in or below " + Words.list(caught, 5));
        }
    }

    private static void addSizes(Topology topology, List<String> errors) {
        int base = topology.blockSizes().get(0);
        int previous = 0;
        for (int size : topology.blockSizes()) {
            if (size <= previous || size % base != 0 || Integer.bitCount(size / base) != 1) {
                errors.add("block size " + size + " is not the base size times a rising power of two");
                break;
            }
            previous = size;
        }
        for (Switch block : topology.switches()) {
            if (block.nodes().size() < base) {
                errors.add("block " + block.name() + " has "
                        + Words.count(block.nodes().size(), "node") + ", fewer than the base size of " + base);
            }
        }
    }
}
