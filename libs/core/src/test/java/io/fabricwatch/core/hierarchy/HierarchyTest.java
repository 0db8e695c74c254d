package io.fabricwatch.core.hierarchy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import io.fabricwatch.core.hostlist.Hostlist;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    private static final String PODS = "c1(s1(l1=n[1-4] l2=n[5-8]) s3(l3=n[9-12] l4=n[13-16]))";

    private static Cabling pods() {
        return new Cabling()
                .hosts("n[1-4]", "l1")
                .hosts("n[5-8]", "l2")
                .hosts("n[9-12]", "l3")
                .hosts("n[13-16]", "l4")
                .mesh("l[1-2]", "s[1-2]")
                .mesh("l[3-4]", "s[3-4]")
                .mesh("s[1-4]", "c[1-2]");
    }

    @Test
    void railsMakeOneLeafAndSpinesMakePods() {
        Fabric fabric = new FatTree(20, 4, 16, 4).build();
        assertEquals(
                "core01(spine01(leaf01=gpu[001-004] leaf05=gpu[005-008])"
                        + " spine05(leaf09=gpu[009-012] leaf13=gpu[013-016]) spine09(leaf17=gpu[017-020]))",
                Cabling.tree(fabric));
        Hierarchy hierarchy = Hierarchy.of(fabric);
        assertEquals(2, hierarchy.depth());
        assertSame(hierarchy.leafOf("GPU001").at(1), hierarchy.leafOf("gpu008").parent());
        assertNull(hierarchy.leafOf("leaf01"));
    }

    @Test
    void aLostOrCrossedCableChangesNothing() {
        for (FatTree shape : List.of(new FatTree(44, 4, 16, 8), new FatTree(24, 8, 32, 4), new FatTree(30, 3, 12, 5))) {
            Fabric fabric = shape.build();
            int[] rails = fabric.links()
                    .filter(slot -> fabric.node(fabric.peerNode(slot)).isAdapter())
                    .toArray();
            int[] uplinks = fabric.links()
                    .filter(slot -> fabric.node(fabric.peerNode(slot)).isSwitch())
                    .toArray();
            for (int seed = 0; seed < 100; seed++) {
                Random random = new Random(seed);
                int[] rail = random.ints(0, rails.length).distinct().limit(2).toArray();
                int[] up = random.ints(0, uplinks.length).distinct().limit(2).toArray();
                for (Faults faults : List.of(
                        new Faults(fabric).pull(rails[rail[0]]).pull(uplinks[up[0]]),
                        new Faults(fabric).swap(rails[rail[0]], rails[rail[1]]))) {
                    assertEquals(Cabling.tree(fabric), Cabling.tree(faults.scan()), shape + " seed " + seed);
                }
            }
        }
    }

    @Test
    void namesTheHostsThatAMajorityPlaced() {
        Fabric fabric = new FatTree(8, 4, 16, 4).build();
        Faults faults = new Faults(fabric);
        faults.swap(faults.port("leaf01", 1), faults.port("leaf05", 2));
        assertEquals(List.of("gpu001", "gpu006"), Hierarchy.of(faults.scan()).placedByMajority());
    }

    @Test
    void managementHostsOnSpinesAndCoresMoveNobody() {
        assertEquals(PODS, pods().tree());
        assertEquals(
                PODS.replace("n[5-8]", "n[5-8] s1-hosts=ufm"),
                pods().hosts("ufm", "s1").tree());
        assertEquals(
                PODS.replace("c1(", "c1(c1-hosts=ufm "),
                pods().hosts("ufm", "c1").tree());
    }

    @Test
    void aStorageLeafSharedByAllHostsChangesNothing() {
        assertEquals(PODS, pods().hosts("n[1-16]", "a").mesh("a", "s[1-4]").tree());
        Cabling uneven = new Cabling().hosts("n[1-9]", "l1,a").hosts("n[10-12]", "l2,a");
        assertEquals("s1(l1=n[1-9] l2=n[10-12])", uneven.mesh("l[1-2],a", "s1").tree());
    }

    @Test
    void aStrayCableFromALeafMakesNoSpine() {
        assertEquals(PODS, pods().mesh("l1", "l3").tree());
        assertEquals(PODS, pods().mesh("l1", "c1").tree());
    }

    @Test
    void theChipsOfADirectorAreOneSwitch() {
        Cabling cabling = new Cabling()
                .hosts("n[1-2]", "big/L01/U1")
                .hosts("n[3-4]", "big/L02/U1")
                .mesh("big/L0[1-2]/U1", "big/S01/U1");
        assertEquals("big=n[1-4]", cabling.tree());
    }

    @Test
    void thePlanesOfAnXdrSwitchAreOneSwitch() {
        Cabling cabling = new Cabling();
        for (int plane = 1; plane <= 4; plane++) {
            String chip = ":Q3400/U" + plane;
            cabling.hosts("a[1-2]", "MF0;x" + chip).hosts("b[1-2]", "MF0;y" + chip);
            cabling.mesh("MF0;x" + chip + ",MF0;y" + chip, "MF0;s" + chip);
        }
        assertEquals("s(x=a[1-2] y=b[1-2])", cabling.tree());
    }

    @Test
    void emptyLeavesAreNotCores() {
        assertEquals(PODS, pods().mesh("a[1-6]", "s[1-2]").tree());
    }

    @Test
    void aLeafCabledToEveryPodJoinsNoneAndAChainedOneJoinsItsNeighbour() {
        assertEquals(
                PODS.replace("c1(", "c1(a=oss[1-4] "),
                pods().hosts("oss[1-4]", "a").mesh("a", "s[1-4]").tree());
        assertEquals(
                PODS.replace("s3(", "s3(e=m[1-3] "),
                pods().hosts("m[1-3]", "e").mesh("e", "l3").tree());
    }

    @Test
    void aDualHomedHostJoinsNeitherLeavesNorFabrics() {
        Cabling two = new Cabling().hosts("a[1-3]", "x").hosts("b[1-3]", "y").hosts("ufm", "x,y");
        assertEquals("x=a[1-3],ufm y=b[1-3]", two.tree());
        assertEquals("root(x=a[1-3],ufm y=b[1-3])", two.mesh("x", "y").tree());
    }

    @Test
    void hostsWithAllRailsOnOneLeafSurviveACrossedCable() {
        Cabling cabling = new Cabling()
                .hosts("a1", "x,x,x,y")
                .hosts("a2", "x,x,x,x")
                .hosts("b1", "y,y,y,x")
                .hosts("b2", "y,y,y,y");
        assertEquals("s(x=a[1-2] y=b[1-2])", cabling.mesh("x,y", "s").tree());
    }

    @Test
    void anyGraphPlacesEveryHostOnce() {
        for (int seed = 0; seed < 500; seed++) {
            Random random = new Random(seed);
            int switches = 1 + random.nextInt(16);
            Cabling cabling = new Cabling();
            for (int cable = 0; cable < 20; cable++) {
                cabling.hosts("n" + (cable < 12 ? cable : random.nextInt(12)), "s" + random.nextInt(1 + switches / 2));
            }
            for (int cable = random.nextInt(40); cable > 0; cable--) {
                cabling.mesh("s" + random.nextInt(switches), "s" + random.nextInt(switches));
            }
            List<String> placed = Hierarchy.of(cabling.build()).roots().stream()
                    .flatMap(root -> root.hosts().stream())
                    .toList();
            assertEquals(12, placed.size(), "seed " + seed);
            assertEquals(new HashSet<>(Hostlist.expand("n[0-11]")), new HashSet<>(placed));
        }
    }
}
