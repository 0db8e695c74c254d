package io.fabricwatch.core.explain;

import io.fabricwatch.core.Words;
import io.fabricwatch.core.deviation.End;
import io.fabricwatch.core.deviation.Kind;
import io.fabricwatch.core.explain.Equipment.Group;
import io.fabricwatch.core.fabric.Fabric;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Explains what the scan has and the master does not. */
final class Strangers {
    private static final String OR_ACCEPT = ", or accept it into the master";

    private Strangers() {}

    static List<Finding> explain(Sides sides, Difference difference) {
        Equipment added = new Equipment(sides, difference, true);
        List<Finding> findings = new ArrayList<>();
        for (Group group : added.switches()) {
            findings.add(newSwitch(sides, group, displacedBy(sides, group, difference)));
        }
        for (Group group : added.hosts()) {
            findings.add(newHost(sides, group));
        }
        Map<Object, List<Cable>> faults = new LinkedHashMap<>();
        for (Cable cable : difference.extra()) {
            faults.computeIfAbsent(cable.internal() ? Boards.between(sides, cable) : cable, key -> new ArrayList<>())
                    .add(cable);
        }
        for (List<Cable> cables : faults.values()) {
            findings.add(newCables(sides, cables));
        }
        return findings;
    }

    /** Takes the planned cables that were unplugged to make room for a switch, or that now run through it. */
    private static List<Cable> displacedBy(Sides sides, Group group, Difference difference) {
        List<Cable> displaced = new ArrayList<>();
        for (Port port : knownEnds(sides, group)) {
            int slot = sides.master().slot(port.node(), port.number());
            Cable planned =
                    slot == Fabric.NONE || sides.master().peer(slot) == Fabric.NONE ? null : sides.planned(slot);
            if (planned != null
                    && !sides.isAbsent(planned.far(port).node())
                    && difference.missing().remove(planned)) {
                displaced.add(planned);
            }
        }
        return displaced;
    }

    private static Finding newSwitch(Sides sides, Group group, List<Cable> displaced) {
        Unit unit = group.unit();
        String noun = sides.node(unit.first()).isSwitch() ? "Switch " : "Router ";
        String subject = unit.isWhole() ? noun + unit.name(sides) : Phrases.capitalised(unit.name(sides));
        List<String> steps = new ArrayList<>();
        for (Cable cable : displaced) {
            steps.add(Phrases.full(sides.end(cable.a())) + " to " + Phrases.full(sides.end(cable.b())));
        }
        String fix = (unit.isWhole() ? unplug(sides, group) : "Take out " + unit.located(sides))
                + (steps.isEmpty()
                        ? OR_ACCEPT
                        : " and connect " + Phrases.steps(steps) + ". Or accept it into the master");
        return new Finding(
                Kind.SWITCH_UNEXPECTED,
                Places.ofUnit("unplanned", sides, unit),
                subject + " is not in the master" + Absences.carried(sides, group),
                fix,
                displaced,
                group.cables(),
                group.nodes());
    }

    private static Finding newHost(Sides sides, Group group) {
        Unit unit = group.unit();
        List<End> ports = ends(sides, group);
        String noun = sides.node(unit.first()).name() != null ? "Host " : "The unnamed adapter ";
        return new Finding(
                Kind.HOST_UNEXPECTED,
                Places.ofUnit("unplanned", sides, unit),
                noun + unit.name(sides) + (ports.isEmpty() ? "" : " on " + Phrases.brief(ports))
                        + " is not in the master",
                unplug(sides, group) + OR_ACCEPT,
                List.of(),
                group.cables(),
                group.nodes());
    }

    private static String unplug(Sides sides, Group group) {
        List<End> ports = ends(sides, group);
        return "Unplug " + group.unit().name(sides) + (ports.isEmpty() ? "" : " from " + Phrases.full(ports));
    }

    private static List<End> ends(Sides sides, Group group) {
        return knownEnds(sides, group).stream().map(sides::end).toList();
    }

    private static List<Port> knownEnds(Sides sides, Group group) {
        List<Port> ports = new ArrayList<>();
        for (Cable cable : group.cables()) {
            Port port = sides.isNew(cable.a().node()) ? cable.b() : cable.a();
            if (!sides.isNew(port.node()) && !cable.internal()) {
                ports.add(port);
            }
        }
        return ports;
    }

    private static Finding newCables(Sides sides, List<Cable> cables) {
        Cable first = cables.get(0);
        End a = sides.end(first.a());
        End b = sides.end(first.b());
        String summary = first.internal()
                ? "The master lacks " + Words.count(cables.size(), "internal link") + " between "
                        + Boards.between(sides, first)
                : "The cable between " + Phrases.brief(a) + " and " + Phrases.brief(b) + " is not in the master";
        String fix = first.internal()
                ? "Accept this into the master, which was probably captured during a fault inside the chassis"
                : "Remove the cable between " + Phrases.full(a) + " and " + Phrases.full(b) + OR_ACCEPT;
        String place = "unplanned " + Places.ofCables(sides, cables);
        return new Finding(Kind.CABLE_UNEXPECTED, place, summary, fix, List.of(), cables, List.of());
    }
}
