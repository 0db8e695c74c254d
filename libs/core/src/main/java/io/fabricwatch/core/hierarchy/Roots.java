package io.fabricwatch.core.hierarchy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives each connected fabric one root, and a place to the groups that no vote placed. */
final class Roots {
    private final Edges cables;
    private final Partition fabrics;
    private final @Nullable Group[] owners;

    private Roots(Switches switches) {
        cables = switches.cables();
        fabrics = new Partition(switches.count());
        owners = new Group[switches.count()];
        for (int at = 0; at < switches.count(); at++) {
            for (int edge = cables.start(at), end = cables.end(at); edge < end; edge++) {
                if (cables.target(edge) > at) {
                    fabrics.join(at, cables.target(edge));
                }
            }
        }
    }

    static List<Group> of(Switches switches, List<Group> tops) {
        return new Roots(switches).join(tops);
    }

    private List<Group> join(List<Group> climbed) {
        List<Group> tops = new ArrayList<>();
        for (Group top : climbed) {
            tops.add(trim(top, 1));
            claim(tops.get(tops.size() - 1));
        }
        Map<Integer, List<Group>> byFabric = new TreeMap<>();
        for (Group top : tops) {
            Group home = home(top);
            if (home != null && home.level > top.level) {
                home.adopt(top);
            } else {
                int fabric = fabrics.find(top.switches.get(0));
                byFabric.computeIfAbsent(fabric, unused -> new ArrayList<>()).add(top);
            }
        }
        List<Group> roots = new ArrayList<>();
        for (List<Group> peers : byFabric.values()) {
            roots.add(trim(rootOver(peers), 0));
        }
        return roots;
    }

    /** Switches above the last fork part no hosts. */
    private static Group trim(Group top, int lowestLevel) {
        Group fork = top;
        while (fork.members.size() == 1 && fork.level > lowestLevel) {
            fork = fork.members.get(0);
        }
        fork.above = null;
        return fork;
    }

    /** Rails that meet only in the hosts are still one fabric. */
    private void claim(Group group) {
        for (int at : group.switches) {
            Group owner = owners[at];
            owners[at] = owner == null || owner.level < group.level ? group : owner;
            fabrics.join(at, group.switches.get(0));
        }
        for (Group child : group.members) {
            claim(child);
        }
    }

    /** The group whose switch these hosts sit on, else the lowest one over all the switches that they are cabled to. */
    private @Nullable Group home(Group top) {
        Group host = owners[top.switches.get(0)];
        if (host != null && host != top) {
            return host;
        }
        Group home = null;
        for (int at : top.switches) {
            for (int edge = cables.start(at); edge < cables.end(at); edge++) {
                Group beside = owners[cables.target(edge)];
                if (beside != null && beside.at(Integer.MAX_VALUE) != top) {
                    home = home == null ? beside : common(home, beside);
                    if (home == null) {
                        return null;
                    }
                }
            }
        }
        return home != null && home.level == 0 ? home.above : home;
    }

    private static @Nullable Group common(Group a, Group b) {
        for (Group over = a; over != null; over = over.above) {
            if (b.at(over.level) == over) {
                return over;
            }
        }
        return null;
    }

    private static Group rootOver(List<Group> peers) {
        Group highest = peers.get(0);
        boolean alone = true;
        for (Group peer : peers.subList(1, peers.size())) {
            alone = peer.level > highest.level || (alone && peer.level < highest.level);
            highest = peer.level > highest.level ? peer : highest;
        }
        Group root = alone ? highest : new Group();
        for (Group peer : peers) {
            if (peer != root) {
                root.adopt(peer);
            }
        }
        return root;
    }
}
