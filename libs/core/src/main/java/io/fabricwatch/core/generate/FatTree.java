package io.fabricwatch.core.generate;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.FabricBuilder;
import io.fabricwatch.core.fabric.Guid;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.fabric.NodeKind;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;
import java.util.Locale;

/**
 * A rail-optimised NDR fat tree: hosts {@code gpu001} and up with adapters {@code mlx5_0} and up, and switches
 * {@code leaf01}, {@code spine01} and {@code core01}. Numbers grow wider than that where they must. Each group of
 * hosts has a leaf for each rail, with the hosts from port 1 and the uplinks from the middle of the panel.
 *
 * @param radix data ports of a switch
 * @param hostsPerLeaf at most half the radix; a leaf has as many uplinks, so fewer leaves ports free
 */
public record FatTree(int hosts, int rails, int radix, int hostsPerLeaf) {
    private static final Rate RATE = Rate.of(4, Speed.NDR);
    private static final long SWITCH_GUIDS = 0x0200_00a1_0000_0000L;
    private static final long ADAPTER_GUIDS = 0x0200_00b2_0000_0000L;

    public FatTree {
        if (hosts < 1 || rails < 1 || rails > radix / 2 || hostsPerLeaf < 1 || hostsPerLeaf > radix / 2) {
            throw new IllegalArgumentException("rails and hosts per leaf must be between 1 and half the radix");
        }
    }

    /** Two levels while a spine can reach every leaf, else pods of leaves and spines under cores. */
    public Fabric build() {
        FabricBuilder fabric = new FabricBuilder();
        int[] leaves = switches(fabric, "leaf", ceil(hosts, hostsPerLeaf) * rails);
        for (int host = 0; host < hosts; host++) {
            String name = numbered("gpu", host, hosts, 3);
            for (int rail = 0; rail < rails; rail++) {
                Guid guid = new Guid(ADAPTER_GUIDS + 16L * (host * rails + rail));
                int adapter = fabric.add(Node.scanned(NodeKind.ADAPTER, guid, guid, 1, name + " mlx5_" + rail));
                fabric.setPortGuid(adapter, 1, guid);
                fabric.connect(leaves[host / hostsPerLeaf * rails + rail], host % hostsPerLeaf + 1, adapter, 1, RATE);
            }
        }
        if (leaves.length <= radix) {
            int[] spines = switches(fabric, "spine", topCount(leaves.length));
            for (int leaf : leaves) {
                uplinks(fabric, leaf, spines, 0, spines.length);
            }
        } else {
            pods(fabric, leaves);
        }
        return fabric.build();
    }

    private void pods(FabricBuilder fabric, int[] leaves) {
        int leavesPerPod = radix / 2 / rails * rails;
        int pods = ceil(leaves.length, leavesPerPod);
        if (pods > radix) {
            throw new IllegalArgumentException(hosts + " hosts need more than three levels of radix " + radix);
        }
        int[] spines = switches(fabric, "spine", pods * hostsPerLeaf);
        int coresPerSpine = topCount(pods);
        int[] cores = switches(fabric, "core", hostsPerLeaf * coresPerSpine);
        for (int leaf = 0; leaf < leaves.length; leaf++) {
            uplinks(fabric, leaves[leaf], spines, leaf / leavesPerPod * hostsPerLeaf, hostsPerLeaf);
        }
        for (int spine = 0; spine < spines.length; spine++) {
            uplinks(fabric, spines[spine], cores, spine % hostsPerLeaf * coresPerSpine, coresPerSpine);
        }
    }

    /** The fewest switches, and at least two, that take the uplinks of this many. */
    private int topCount(int below) {
        int count = Math.min(2, hostsPerLeaf);
        while (below * ceil(hostsPerLeaf, count) > radix) {
            count++;
        }
        return count;
    }

    private void uplinks(FabricBuilder fabric, int lower, int[] uppers, int first, int count) {
        for (int uplink = 0; uplink < hostsPerLeaf; uplink++) {
            int upper = uppers[first + uplink * count / hostsPerLeaf];
            int port = 1;
            while (fabric.isLinked(upper, port)) {
                port++;
            }
            fabric.connect(lower, radix / 2 + 1 + uplink, upper, port, RATE);
        }
    }

    private int[] switches(FabricBuilder fabric, String role, int count) {
        int[] added = new int[count];
        for (int i = 0; i < count; i++) {
            Guid guid = new Guid(SWITCH_GUIDS + 16L * fabric.nodeCount());
            String description = "MF0;" + numbered(role, i, count, 2) + ":MQM9700/U1";
            added[i] = fabric.add(Node.scanned(NodeKind.SWITCH, guid, guid, radix + 1, description));
        }
        return added;
    }

    private static String numbered(String prefix, int index, int count, int leastDigits) {
        int digits = Math.max(leastDigits, Integer.toString(count).length());
        return prefix + String.format(Locale.ROOT, "%0" + digits + "d", index + 1);
    }

    private static int ceil(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
