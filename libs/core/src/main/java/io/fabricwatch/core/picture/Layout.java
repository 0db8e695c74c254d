package io.fabricwatch.core.picture;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.FabricBuilder;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.fabric.NodeKind;
import io.fabricwatch.core.hierarchy.Group;
import io.fabricwatch.core.hierarchy.Hierarchy;
import io.fabricwatch.core.hierarchy.SwitchGroups;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts every device into exactly one section: where the hierarchy has it, or else beside most of its neighbours. */
final class Layout {
    private final Overlay overlay;
    private final List<Section> roots = new ArrayList<>();
    private final Map<Device, Section> homes = new HashMap<>();
    private final Map<Group, Section> byGroup = new HashMap<>();

    private Layout(Overlay overlay) {
        this.overlay = overlay;
    }

    static List<Section> of(Overlay overlay) {
        // Drawn from the master, the picture keeps still when a fault comes; unless the master has only a part.
        boolean partial = 4L * overlay.scan.fabric.nodeCount() > 5L * overlay.master.fabric.nodeCount();
        Overlay.Side basis = partial ? overlay.scan : overlay.master;
        Layout layout = new Layout(overlay);
        layout.followHierarchy(basis);
        layout.placeLeftovers();
        layout.countUplinks(basis);
        layout.roots.forEach(Section::sort);
        return List.copyOf(layout.roots);
    }

    private void followHierarchy(Overlay.Side side) {
        Fabric fabric = withHostNames(side.fabric);
        Hierarchy hierarchy = Hierarchy.of(fabric);
        SwitchGroups switches = new SwitchGroups(fabric, hierarchy);
        hierarchy.roots().forEach(root -> roots.add(section(root)));
        for (int number = 0; number < fabric.nodeCount(); number++) {
            Node node = fabric.node(number);
            Group group = node.isAdapter() && node.name() != null ? hierarchy.leafOf(node.name()) : switches.of(number);
            Section section = byGroup.get(group);
            if (section != null && !homes.containsKey(side.deviceOf(number))) {
                put(side.deviceOf(number), section);
            }
        }
    }

    /** The hierarchy knows only named hosts, so where most adapters have no name, each stands for a host. */
    private static Fabric withHostNames(Fabric fabric) {
        FabricBuilder named = fabric.toBuilder();
        int unnamed = 0;
        for (int number = 0; number < fabric.nodeCount(); number++) {
            Node node = fabric.node(number);
            if (node.isAdapter() && node.name() == null) {
                named.replace(number, node.withIdentity(node.displayName(), null));
                unnamed++;
            }
        }
        return 2 * unnamed > fabric.count(NodeKind.ADAPTER) ? named.build() : fabric;
    }

    private Section section(Group group) {
        Section section = new Section(group.name(), group.level());
        byGroup.put(group, section);
        group.children().forEach(child -> section.adopt(section(child)));
        return section;
    }

    private void placeLeftovers() {
        List<Device> left = overlay.devices.stream()
                .filter(device -> !homes.containsKey(device))
                .toList();
        Deque<Device> waiting = new ArrayDeque<>();
        left.stream().filter(device -> device.node().isSwitch()).forEach(waiting::add);
        while (!waiting.isEmpty()) {
            Device device = waiting.remove();
            Section beside = homes.containsKey(device) ? null : beside(device);
            if (beside != null) {
                placeSwitch(device, beside);
                overlay.peers(device)
                        .filter(peer -> peer.node().isSwitch() && !homes.containsKey(peer))
                        .forEach(waiting::add);
            }
        }
        Section apart = new Section("unconnected", 0);
        for (Device device : left) {
            if (!homes.containsKey(device)) {
                put(device, Objects.requireNonNullElse(beside(device), apart));
            }
        }
        if (!apart.switches.isEmpty() || !apart.hosts.isEmpty()) {
            roots.add(apart);
        }
    }

    private void placeSwitch(Device device, Section beside) {
        boolean hasHosts = overlay.peers(device).anyMatch(peer -> !peer.node().isSwitch());
        if (beside.level() > 0 && hasHosts) {
            Section group = new Section(device.name(), 0);
            beside.adopt(group);
            put(device, group);
        } else if (beside.level() > 0) {
            homes.put(device, beside);
            beside.others.add(device);
        } else if (hasHosts) {
            put(device, beside);
        } else {
            put(device, beside.parent != null ? beside.parent : spinesOver(beside, device.name()));
        }
    }

    /** The hierarchy leaves out the spines of a fabric with one leaf group, since they part no hosts. */
    private Section spinesOver(Section root, String name) {
        Section spines = new Section(name, 1);
        roots.set(roots.indexOf(root), spines);
        spines.adopt(root);
        return spines;
    }

    /** The section of the switches that most of a device's cables lead to. */
    private @Nullable Section beside(Device device) {
        Map<Section, Integer> votes = new LinkedHashMap<>();
        overlay.peers(device)
                .filter(peer -> peer.node().isSwitch())
                .map(homes::get)
                .filter(Objects::nonNull)
                .forEach(section -> votes.merge(section, 1, Integer::sum));
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    private void put(Device device, Section section) {
        homes.put(device, section);
        (device.node().isSwitch() ? section.switches : section.hosts).add(device);
    }

    private void countUplinks(Overlay.Side side) {
        Fabric fabric = side.fabric;
        for (int slot = 0; slot < fabric.slotCount(); slot++) {
            int far = fabric.peerNode(slot);
            Section section = far == Fabric.NONE ? null : homes.get(side.deviceOf(fabric.nodeOf(slot)));
            if (section != null && section.parent != null && section.parent == homes.get(side.deviceOf(far))) {
                section.uplinks++;
            }
        }
    }
}
