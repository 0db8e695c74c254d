package io.fabricwatch.core.hierarchy;

import io.fabricwatch.core.fabric.Devices;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The named hosts and the switches that their counted adapters are cabled to. */
final class Hosts {
    final List<String> names = new ArrayList<>();
    final Edges cables;

    Hosts(Fabric fabric, Switches switches, HostRules rules) {
        cables = new Edges(switches.count());
        Devices devices = fabric.devices();
        // Renaming can make one host of several devices, such as n1-ib0 and n1-ib1.
        Map<String, List<Integer>> devicesByHost = new LinkedHashMap<>();
        for (int device = 0; device < devices.count(); device++) {
            Node first = fabric.node(devices.firstNode(device));
            if (first.isAdapter() && first.name() != null) {
                String name = rules.rename(first.name());
                List<Integer> parts = devicesByHost.get(name.toLowerCase(Locale.ROOT));
                if (parts == null) {
                    parts = new ArrayList<>(1);
                    devicesByHost.put(name.toLowerCase(Locale.ROOT), parts);
                    names.add(name);
                }
                parts.add(device);
            }
        }
        for (List<Integer> parts : devicesByHost.values()) {
            for (int device : parts) {
                addCables(fabric, switches, rules, device);
            }
            cables.endRow();
        }
    }

    private void addCables(Fabric fabric, Switches switches, HostRules rules, int device) {
        for (int adapter : fabric.devices().nodes(device)) {
            if (!rules.counts(fabric.node(adapter))) {
                continue;
            }
            for (int slot = fabric.firstSlot(adapter); slot < fabric.endSlot(adapter); slot++) {
                int far = switches.of(fabric.peerNode(slot));
                if (far != Fabric.NONE) {
                    cables.add(far, 1);
                }
            }
        }
    }
}
