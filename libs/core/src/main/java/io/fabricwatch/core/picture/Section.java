package io.fabricwatch.core.picture;

import io.fabricwatch.core.hostlist.NameOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A leaf group, a pod or a whole fabric: one tier of switches and what hangs below it. Lists are in order of name. */
public final class Section {
    final List<Device> switches = new ArrayList<>();
    final List<Device> hosts = new ArrayList<>();
    final List<Device> others = new ArrayList<>();
    final List<Section> sections = new ArrayList<>();
    int uplinks;

    @Nullable
    Section parent;

    private final String name;
    private final int level;

    Section(String name, int level) {
        this.name = name;
        this.level = level;
    }

    /** The name of its first switch, as in Slurm's file. */
    public String name() {
        return name;
    }

    /** 0 where the switches are leaves, 1 for spines, and more for cores. */
    public int level() {
        return level;
    }

    public List<Device> switches() {
        return Collections.unmodifiableList(switches);
    }

    /** The hosts, unnamed adapters and routers that are cabled to its switches. */
    public List<Device> hosts() {
        return Collections.unmodifiableList(hosts);
    }

    /** Switches that are cabled to it and serve no host, such as an empty leaf. */
    public List<Device> others() {
        return Collections.unmodifiableList(others);
    }

    public List<Section> sections() {
        return Collections.unmodifiableList(sections);
    }

    /** The cables between its switches and those of the section above. */
    public int uplinks() {
        return uplinks;
    }

    void adopt(Section child) {
        sections.add(child);
        child.parent = this;
    }

    void sort() {
        Comparator<Device> byName = Comparator.comparing(Device::name, NameOrder.INSTANCE);
        switches.sort(byName);
        hosts.sort(byName);
        others.sort(byName);
        sections.sort(Comparator.comparing(Section::name, NameOrder.INSTANCE));
        sections.forEach(Section::sort);
    }
}
