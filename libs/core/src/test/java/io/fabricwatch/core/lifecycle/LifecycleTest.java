package io.fabricwatch.core.lifecycle;

import static io.fabricwatch.core.lifecycle.Timeline.fault;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.Kind;
import io.fabricwatch.core.deviation.Severity;
import io.fabricwatch.core.deviation.Status;
import io.fabricwatch.core.silence.Silence;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LifecycleTest {
    private static final Deviation MOVED = fault("a", Kind.CABLE_MOVED);
    private static final Deviation MISSING = fault("a", Kind.CABLE_MISSING);
    private static final Deviation DEAD_SWITCH = fault("s", Kind.SWITCH_MISSING);

    private final Timeline site = new Timeline();

    @Test
    void whatIsSeenWrongIsRaisedAtOnceAndResolvesAfterTwoCleanInARow() {
        assertThat(site.scan(MOVED)).isEqualTo("raised a");
        assertThat(site.scan()).isEmpty();
        assertThat(site.scan(MOVED)).isEmpty();
        assertThat(site.scan()).isEmpty();
        assertThat(site.status()).isEqualTo(Status.FAIL);
        assertThat(site.scan()).isEqualTo("resolved a fixed");
        assertThat(site.status()).isEqualTo(Status.PASS);
    }

    @Test
    void anAbsenceNeedsTwoOfTheLastFive() {
        site.scan();
        assertThat(site.scan(MISSING)).isEmpty();
        assertThat(site.status()).isEqualTo(Status.PASS);
        assertThat(site.cleanScans(4)).isEmpty();
        assertThat(site.scan(MISSING)).isEmpty();
        assertThat(site.cleanScans(3)).isEmpty();
        assertThat(site.scan(MISSING)).isEqualTo("raised a");
    }

    @Test
    void anAbsenceInTheVeryFirstSnapshotIsNotAPass() {
        assertThat(site.status()).isEqualTo(Status.UNKNOWN);
        site.scan(MISSING);
        assertThat(site.status()).isEqualTo(Status.UNKNOWN);
    }

    @Test
    void identicalSnapshotsCountAndTimerTicksDoNot() {
        site.scan(MISSING);
        assertThat(site.pass(ofMinutes(1)) + site.pass(ofMinutes(1))).isEmpty();
        assertThat(site.sameScan()).isEqualTo("raised a");
        site.scan();
        assertThat(site.pass(ofMinutes(1)) + site.pass(ofMinutes(1))).isEmpty();
        assertThat(site.sameScan()).isEqualTo("resolved a fixed");
    }

    @Test
    void resolvingClearsTheCountOfAbsences() {
        site.scan(MISSING);
        site.scan(MISSING);
        site.cleanScans(2);
        assertThat(site.scan(MISSING)).isEmpty();
        assertThat(site.scan(MISSING)).isEqualTo("raised a flapping");
    }

    @Test
    void oneThatReturnsWithinTwelveIsFlappingAndNeedsTwelve() {
        site.scan(MOVED);
        site.cleanScans(2 + 11);
        assertThat(site.scan(MOVED)).isEqualTo("raised a flapping");
        assertThat(site.cleanScans(11)).isEmpty();
        assertThat(site.scan()).isEqualTo("resolved a fixed flapping");
        site.cleanScans(12);
        assertThat(site.scan(MOVED)).isEqualTo("raised a");
    }

    @Test
    void aMissingCableThatTurnsUpMovedIsUpdated() {
        site.scan(MISSING);
        site.scan(MISSING);
        assertThat(site.scan(MOVED)).isEqualTo("updated a");
        assertThat(site.last.changes().get(0).deviation()).isEqualTo(MOVED);
    }

    @Test
    void oneScanThatMissesAMovedCableDoesNotCallItMissing() {
        site.scan(MOVED);
        assertThat(site.scan(MISSING)).isEmpty();
        assertThat(site.sameScan()).isEqualTo("updated a");
        assertThat(site.last.changes().get(0).deviation()).isEqualTo(MISSING);
    }

    @Test
    void aMiswireBehindADeadSwitchStaysOpen() {
        site.scan(MOVED);
        site.hidden.add("a");
        site.scan(DEAD_SWITCH);
        assertThat(site.sameScan()).isEqualTo("raised s");
        assertThat(site.sameScan() + site.sameScan() + site.newMaster(DEAD_SWITCH))
                .isEmpty();
        assertThat(site.last.tally().hidden()).isEqualTo(1);
        site.hidden.clear();
        assertThat(site.scan(MOVED) + site.scan(MOVED)).isEqualTo("resolved s fixed");
    }

    @Test
    void aNewMasterResolvesAndRaisesAtOnceAndGoingBackIsNotFlapping() {
        site.scan(MOVED);
        assertThat(site.newMaster(DEAD_SWITCH)).isEqualTo("resolved a master_changed, raised s");
        assertThat(site.newMaster(MOVED)).isEqualTo("resolved s master_changed, raised a");
    }

    @Test
    void aSuspectScanChangesNothingUntilTheNextAgrees() {
        site.scan(MOVED);
        site.scan();
        assertThat(site.step(lifecycle -> lifecycle.suspect(List.of(DEAD_SWITCH, fault("b", Kind.CABLE_MOVED)))))
                .isEmpty();
        assertThat(site.scan(DEAD_SWITCH)).isEqualTo("resolved a fixed, raised s");
    }

    @Test
    void aNewMasterDoesNotConfirmAScanThatTimedOut() {
        site.scan(MOVED, DEAD_SWITCH);
        assertThat(site.newMaster(DEAD_SWITCH)).isEqualTo("resolved a master_changed");
        assertThat(site.scan(DEAD_SWITCH)).isEqualTo("raised s");
    }

    @Test
    void threeSilentIntervalsAreStaleAndResolveNothing() {
        site.scan(MOVED);
        site.scan();
        assertThat(site.pass(ofMinutes(14))).isEmpty();
        assertThat(site.pass(ofMinutes(1))).isEqualTo("raised stale");
        assertThat(site.pass(Duration.ofDays(9))).isEmpty();
        assertThat(site.status()).isEqualTo(Status.UNKNOWN);
        assertThat(site.scan(MOVED)).isEqualTo("resolved stale fixed");
        assertThat(site.status()).isEqualTo(Status.FAIL);
    }

    @Test
    void aSilencedStaleFabricIsStillUnknown() {
        site.scan();
        site.silences.add(new Silence("1", Staleness.id("site"), Set.of(), site.now.plus(ofMinutes(60))));
        assertThat(site.pass(ofMinutes(15))).isEqualTo("raised stale silenced");
        assertThat(site.status()).isEqualTo(Status.UNKNOWN);
    }

    @Test
    void aSilenceIsMarkedAndPassesUntilItEnds() {
        site.scan(MOVED);
        site.silences.add(new Silence("1", "a", Set.of(), site.now.plus(ofMinutes(2))));
        assertThat(site.pass(ofMinutes(1))).isEqualTo("updated a silenced");
        assertThat(site.status()).isEqualTo(Status.PASS);
        assertThat(site.pass(ofMinutes(1))).isEqualTo("updated a");
        assertThat(site.status()).isEqualTo(Status.FAIL);
    }

    @Test
    void anOverrideOfSeverityAppliesToOpenDeviationsAndCanBeUndone() {
        site.scan(MOVED);
        site.rules = new Rules(ofMinutes(5), 3, 2, 5, 2, 12, 100, Map.of(Kind.CABLE_MOVED, Severity.INFO));
        assertThat(site.pass(Duration.ZERO)).isEqualTo("updated a");
        assertThat(site.status()).isEqualTo(Status.PASS);
        site.rules = Rules.DEFAULT;
        site.pass(Duration.ZERO);
        assertThat(site.last.changes().get(0).deviation().severity()).isEqualTo(Severity.CRITICAL);
    }

    @Test
    void pastAHundredNewDeviationsAreOneStormAndNoneIsDropped() {
        site.scan(many(100));
        assertThat(site.last.changes())
                .hasSize(100)
                .allMatch(change -> change.alarm().storm() == null);
        site.scan(many(30_100));
        assertThat(site.last.changes()).hasSize(30_000);
        assertThat(site.last.changes().stream()
                        .map(change -> change.alarm().storm())
                        .distinct())
                .singleElement()
                .isNotNull();
        List<Track> stored = site.last.tracks();
        site.sameScan();
        assertThat(site.last.tracks()).isEqualTo(stored);
    }

    @Test
    void retiringResolvesWhatIsOpenAndKeepsNothing() {
        site.scan(MOVED, DEAD_SWITCH);
        assertThat(site.step(Lifecycle::retire)).isEqualTo("resolved a fabric_retired");
        assertThat(site.last.tracks()).isEmpty();
    }

    @Test
    void thresholdsThatCouldNeverBeMetAreRefused() {
        assertThatThrownBy(() -> new Rules(ofMinutes(5), 3, 6, 5, 2, 12, 100, Map.of()))
                .hasMessage("absentIn must be between 1 and 5, not 6");
    }

    private static Deviation[] many(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> fault("d" + i, Kind.CABLE_MOVED))
                .toArray(Deviation[]::new);
    }
}
