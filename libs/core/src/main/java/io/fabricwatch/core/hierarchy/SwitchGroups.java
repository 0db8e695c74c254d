package io.fabricwatch.core.hierarchy;

import io.fabricwatch.core.fabric.Fabric;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The group that each switch of a {@link Hierarchy} serves. */
public final class SwitchGroups {
    private final Switches switches;
    private final @Nullable Group[] groups;

    /** The fabric is the one that the hierarchy was made of, with its planes folded. */
    public SwitchGroups(Fabric fabric, Hierarchy hierarchy) {
        switches = new Switches(fabric);
        groups = new Group[switches.count()];
        claim(hierarchy.roots());
    }

    /** The highest group that has this chip's switch; null for an adapter, or a switch that parts no hosts. */
    public @Nullable Group of(int node) {
        int number = switches.of(node);
        return number == Fabric.NONE ? null : groups[number];
    }

    private void claim(List<Group> level) {
        for (Group group : level) {
            for (int number : group.switches) {
                Group other = groups[number];
                groups[number] = other == null || other.level < group.level ? group : other;
            }
            claim(group.members);
        }
    }
}
