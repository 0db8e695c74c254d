package io.fabricwatch.core.ranks;

import io.fabricwatch.core.hierarchy.Group;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** One partition of a communicator's hosts. Hosts are numbered by their lowest rank. */
final class Layer {
    private final Level level;
    private final int[] instanceOfHost;
    private final List<Instance> instances;

    Layer(Level level, int[] instanceOfHost, List<Instance> instances) {
        this.level = level;
        this.instanceOfHost = instanceOfHost;
        this.instances = List.copyOf(instances);
    }

    /** The hosts by their group at this height of the hierarchy, which is 0 for leaf groups. */
    static Layer ofGroups(List<Group> leaves, int[] ranksOfHost, int height, boolean top) {
        Map<Group, Integer> ids = new HashMap<>();
        List<Group> groups = new ArrayList<>();
        int[] instanceOfHost = new int[leaves.size()];
        int[] sizes = new int[leaves.size()];
        for (int host = 0; host < instanceOfHost.length; host++) {
            Group group = leaves.get(host).at(height);
            if (ids.putIfAbsent(group, groups.size()) == null) {
                groups.add(group);
            }
            instanceOfHost[host] = Objects.requireNonNull(ids.get(group));
            sizes[instanceOfHost[host]] += ranksOfHost[host];
        }
        List<Instance> instances = IntStream.range(0, groups.size())
                .mapToObj(id -> new Instance(id, groups.get(id).name(), TopoType.CLOS, sizes[id]))
                .toList();
        return new Layer(height == 0 ? Level.LEAF : top ? Level.FABRIC : Level.POD, instanceOfHost, instances);
    }

    Level level() {
        return level;
    }

    List<Instance> instances() {
        return instances;
    }

    Instance instanceOf(int host) {
        return instances.get(instanceOfHost[host]);
    }
}
