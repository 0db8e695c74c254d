package io.fabricwatch.standalone.cluster;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import io.fabricwatch.formats.ibnetdiscover.IbnetdiscoverWriter;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** A fabric whose faults come and go. No fault hides another, so a scan shows all that are there. */
final class Site {
    static final int HOSTS = 44;
    static final Fabric AS_BUILT = new FatTree(HOSTS, 4, 32, 12).build();
    private static final List<Consumer<Faults>> FAULTS = List.of(
            Site::moveHost,
            faults -> faults.swap(faults.port("leaf01", 3), faults.port("leaf01", 4)),
            faults -> faults.pull(faults.port("leaf10", 5)),
            faults -> faults.degrade(faults.port("leaf06", 17), Rate.of(2, Speed.NDR)),
            faults -> faults.powerOff("spine05"),
            faults -> faults.powerOff("gpu020"));

    final String name;
    private final Random random;
    private final BitSet present = new BitSet();

    Site(String name, long seed) {
        this.name = name;
        this.random = new Random(seed);
    }

    /** Plants or mends one fault, and often moves the host, which is what changes Slurm's file. */
    void change() {
        present.flip(random.nextInt(3) == 0 ? 0 : random.nextInt(FAULTS.size()));
    }

    /** Makes every fault that is absent present, and mends the others. */
    void invert() {
        present.flip(0, FAULTS.size());
    }

    /** Whether gpu012 stands in the rack of gpu040. */
    boolean hostHasMoved() {
        return present.get(0);
    }

    String scan() {
        Faults faults = new Faults(AS_BUILT);
        present.stream().forEach(fault -> FAULTS.get(fault).accept(faults));
        return IbnetdiscoverWriter.write(faults.scan(), random.nextInt(1_000_000));
    }

    static String master() {
        return IbnetdiscoverWriter.write(AS_BUILT, 1);
    }

    private static void moveHost(Faults faults) {
        for (int rail = 1; rail <= 4; rail++) {
            faults.move(faults.port("leaf0" + rail, 12), faults.port("leaf" + (12 + rail), 9));
        }
    }
}
