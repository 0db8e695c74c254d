package io.fabricwatch.core.hierarchy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hosts cabled to the same leaves, or groups under the same switches. Groups are equal only to themselves. */
public final class Group {
    final List<Integer> switches = new ArrayList<>();
    final List<String> ownHosts = new ArrayList<>();
    final List<Group> members = new ArrayList<>();
    String name = "root";
    int level;

    @Nullable
    Group above;

    Group() {}

    /**
     * The first name of its switches, as scanned. An unnamed switch gives {@code sw-GUID}, the hosts on a spine
     * {@code SPINE-hosts}, and a root that stands for no switch {@code root}.
     */
    public String name() {
        return name;
    }

    /** 0 for a leaf group, else one more than its highest child. */
    public int level() {
        return level;
    }

    /** Null for a root. */
    public @Nullable Group parent() {
        return above;
    }

    /** In order of name; empty for a leaf group. */
    public List<Group> children() {
        return Collections.unmodifiableList(members);
    }

    /** Every host below, leaf by leaf. */
    public List<String> hosts() {
        List<String> hosts = new ArrayList<>(ownHosts);
        for (Group child : members) {
            hosts.addAll(child.hosts());
        }
        return hosts;
    }

    /** The highest group over this one that is not above that level. Branches may differ in depth. */
    public Group at(int wanted) {
        return above == null || above.level > wanted ? this : above.at(wanted);
    }

    void adopt(Group child) {
        members.add(child);
        child.above = this;
        level = Math.max(level, child.level + 1);
    }

    @Override
    public String toString() {
        return name;
    }
}
