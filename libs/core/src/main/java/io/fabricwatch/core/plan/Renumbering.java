package io.fabricwatch.core.plan;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Panel;
import io.fabricwatch.core.plan.SwitchLabel.Form;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The ports that one planned switch's labels mean on the panel of the switch that stands in its place. */
final class Renumbering {
    private final int[] ports;
    private final int portCount;

    private Renumbering(int[] ports, int portCount) {
        this.ports = ports;
        this.portCount = portCount;
    }

    /** The new number of each planned port that has a cable. */
    int[] ports() {
        return ports;
    }

    int portCount() {
        return portCount;
    }

    /** Null where the plan's numbers stand, or its labels do not fit that panel at all. */
    static @Nullable Renumbering of(Fabric plan, int node, Map<Integer, String> labels, Fabric current, int seen) {
        Panel panel = Panel.of(current.node(seen));
        if (panel == Panel.of(plan.node(node)) || plan.node(node).part() != null) {
            return null;
        }
        Map<Integer, SwitchLabel> read = new HashMap<>();
        boolean labelled = false;
        for (int slot : plan.linkedSlots(node).toArray()) {
            String text = labels.get(slot);
            SwitchLabel label = text == null ? null : SwitchLabel.parse(text);
            labelled |= label != null;
            read.put(
                    plan.portOf(slot),
                    label != null ? label : new SwitchLabel(Form.PANEL, null, List.of(plan.portOf(slot))));
        }
        PanelReading reading = new PanelReading(panel, read.values());
        int[] ports = new int[plan.node(node).ports() + 1];
        BitSet taken = new BitSet();
        read.forEach((port, label) -> {
            ports[port] = reading.port(label);
            taken.set(ports[port]);
        });
        boolean fits = !taken.get(PanelReading.NO_PORT)
                && taken.cardinality() == read.size()
                && taken.length() <= current.node(seen).ports() + 1;
        if (!fits || read.keySet().stream().allMatch(port -> ports[port] == port)) {
            return null;
        }
        // Plain numbers may count a split switch's cages or its ports, and only the cabling can tell.
        boolean better = labelled
                || agreement(plan, node, current, seen, port -> ports[port])
                        > agreement(plan, node, current, seen, port -> port);
        return better ? new Renumbering(ports, current.node(seen).ports()) : null;
    }

    private static int agreement(Fabric plan, int node, Fabric current, int seen, IntUnaryOperator numbering) {
        return plan.linkedSlots(node)
                .map(slot -> {
                    int there = current.slot(seen, numbering.applyAsInt(plan.portOf(slot)));
                    if (there == NONE || current.peer(there) == NONE) {
                        return 0;
                    }
                    String wanted = plan.node(plan.peerNode(slot)).displayName();
                    return wanted.equalsIgnoreCase(
                                    current.node(current.peerNode(there)).name())
                            ? 3
                            : 1;
                })
                .sum();
    }
}
