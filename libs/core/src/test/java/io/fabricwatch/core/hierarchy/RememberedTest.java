package io.fabricwatch.core.hierarchy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RememberedTest {
    private static final String FACTORY = "MT4129 ConnectX7   Mellanox Technologies";

    private final Fabric whole = new FatTree(12, 4, 16, 4).build();
    private final Faults faults = new Faults(whole);

    private int[] adapters(String host) {
        return whole.devices().nodes(whole.devices().findHost(host));
    }

    private Hierarchy remembered() {
        return Hierarchy.of(Remembered.update(whole, faults.scan()));
    }

    @Test
    void noRunOfOutagesChangesPlacement() {
        Random random = new Random(1);
        int[] links = whole.links().toArray();
        Fabric remembered = Remembered.update(null, whole);
        for (int scan = 0; scan < 200; scan++) {
            Faults outage = new Faults(whole);
            random.ints(8, 0, links.length).forEach(link -> outage.pull(links[link]));
            for (int adapter : adapters("gpu00" + (1 + random.nextInt(9)))) {
                outage.describe(adapter, FACTORY);
            }
            random.ints(4, 0, whole.nodeCount())
                    .forEach(node -> outage.powerOff(whole.node(node).name()));
            remembered = Remembered.update(remembered, outage.scan());
            assertEquals(Cabling.tree(whole), Cabling.tree(remembered));
            assertEquals(whole.linkCount(), remembered.linkCount());
        }
    }

    @Test
    void aHostThatShowsOneRailElsewhereHasMoved() {
        faults.move(faults.port("leaf01", 1), faults.port("leaf05", 5));
        List.of("leaf02", "leaf03", "leaf04").forEach(leaf -> faults.pull(faults.port(leaf, 1)));
        assertEquals("leaf05", remembered().leafOf("gpu001").name());
    }

    @Test
    void aHostKeepsItsPlaceWhenAnotherTakesItsPorts() {
        faults.powerOff("gpu001");
        for (int rail = 1; rail <= 4; rail++) {
            faults.addHost(faults.port("leaf0" + rail, 1), "spare mlx5_" + rail);
        }
        Fabric once = Remembered.update(whole, faults.scan());
        Fabric twice = Remembered.update(once, faults.scan());
        assertEquals(
                List.of("gpu001", "gpu002", "gpu003", "gpu004", "spare"),
                Hierarchy.of(twice).leafOf("gpu001").hosts());
        assertEquals(once.slotCount(), twice.slotCount());
        assertNull(Hierarchy.of(Remembered.retire(twice, List.of("GPU001", "other")))
                .leafOf("gpu001"));
    }

    @Test
    void sparePartsLeaveNothingBehind() {
        faults.replace(adapters("gpu001")[0]).replace(whole.nodeOf(faults.port("leaf01", 1)));
        Fabric remembered = Remembered.update(whole, faults.scan());
        assertEquals(whole.nodeCount(), remembered.nodeCount());
        assertEquals(Cabling.tree(whole), Cabling.tree(remembered));
    }

    @Test
    void aRenamedHostLosesItsOldNameEvenWithARailDown() {
        int[] adapters = adapters("gpu001");
        for (int rail = 0; rail < 3; rail++) {
            faults.describe(adapters[rail], "new mlx5_" + rail);
        }
        faults.pull(whole.firstSlot(adapters[3]));
        assertNull(remembered().leafOf("gpu001"));
        assertEquals("leaf01", remembered().leafOf("new").name());
    }

    @Test
    void anAbsentHostFollowsTheSwitchThatReplacedItsLeaf() {
        Fabric single = new FatTree(8, 1, 16, 4).build();
        Faults swapped = new Faults(single);
        int leaf = single.nodeOf(swapped.port("leaf01", 1));
        swapped.powerOff("gpu001").replace(leaf).describe(leaf, "fresh");
        Hierarchy hierarchy = Hierarchy.of(Remembered.update(single, swapped.scan()));
        assertEquals("fresh", hierarchy.leafOf("gpu001").name());
    }

    @Test
    void aCableThatIsSeenElsewhereIsNotRemembered() {
        int uplink = faults.port("leaf01", 9);
        faults.pull(uplink).plug(faults.port("leaf01", 15), whole.peer(uplink), Rate.ANY);
        assertEquals(whole.linkCount(), Remembered.update(whole, faults.scan()).linkCount());
    }
}
