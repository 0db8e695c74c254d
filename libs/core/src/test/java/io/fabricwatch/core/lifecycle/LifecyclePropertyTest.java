package io.fabricwatch.core.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LifecyclePropertyTest {
    private static final List<Kind> KINDS = List.of(Kind.CABLE_MISSING, Kind.CABLE_MOVED, Kind.LINK_DEGRADED);

    @Test
    void foldingTheChangesGivesTheLastComparisonOnceTheFabricIsQuiet() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Timeline site = new Timeline();
            Map<String, Deviation> open = new HashMap<>();
            Deviation[] found = {};
            for (int step = 0; step < 40; step++) {
                found = faults(random);
                if (random.nextInt(8) == 0) {
                    site.newMaster(found);
                } else {
                    site.scan(found);
                }
                fold(site, open);
            }
            for (int step = 0; step < 12 && !site.last.tally().settled(); step++) {
                site.sameScan();
                fold(site, open);
            }
            assertThat(open.values()).as("seed %d", seed).containsExactlyInAnyOrder(found);
        }
    }

    @Test
    void anIdenticalSnapshotNeedsNoComparisonAndASettledFabricNoStep() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Timeline compared = new Timeline();
            Timeline repeated = new Timeline();
            for (int step = 0; step < 20; step++) {
                Deviation[] found = faults(random);
                String hidden = "d" + random.nextInt(6);
                for (Timeline site : List.of(compared, repeated)) {
                    site.hidden.clear();
                    site.hidden.add(hidden);
                }
                assertThat(repeated.scan(found)).isEqualTo(compared.scan(found));
                for (int again = random.nextInt(15); again > 0; again--) {
                    boolean settled = repeated.last.tally().settled();
                    String changes = compared.scan(found);
                    assertThat(repeated.sameScan()).as("seed %d", seed).isEqualTo(changes);
                    assertThat(settled && !changes.isEmpty())
                            .as("seed %d", seed)
                            .isFalse();
                }
            }
        }
    }

    private static Deviation[] faults(Random random) {
        return IntStream.range(0, 6)
                .filter(place -> random.nextInt(3) == 0)
                .mapToObj(place -> Timeline.fault("d" + place, KINDS.get(random.nextInt(KINDS.size()))))
                .toArray(Deviation[]::new);
    }

    private static void fold(Timeline site, Map<String, Deviation> open) {
        for (Change change : site.last.changes()) {
            String id = change.deviation().id();
            Deviation earlier =
                    change.type() == Change.Type.RESOLVED ? open.remove(id) : open.put(id, change.deviation());
            assertThat(earlier == null).isEqualTo(change.type() == Change.Type.RAISED);
        }
    }
}
