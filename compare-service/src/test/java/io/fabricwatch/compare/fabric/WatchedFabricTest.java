package io.fabricwatch.compare.fabric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabricwatch.core.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchedFabricTest {
    private static final Instant START = Instant.parse("2026-03-27T12:00:30Z");

    private final WatchedFabric site = new WatchedFabric("site", START);

    @Test
    void eachSlotOfAnOutageIsClaimedOnce() {
        assertThat(claimAll(START.plusSeconds(29))).isEmpty();
        assertThat(claimAll(START.plusSeconds(150)))
                .containsExactly(START.plusSeconds(30), START.plusSeconds(90), START.plusSeconds(150));
        assertThat(claimAll(START.plusSeconds(151))).isEmpty();
    }

    @Test
    void aLongStopIsNotMadeUpSlotBySlot() {
        assertThat(claimAll(START.plus(Duration.ofDays(30)))).hasSize(1 + 15);
    }

    @Test
    void cronFollowsItsZoneOverAChangeOfTheClocks() {
        Schedule weekdays = new Schedule(null, "0 6 * * 1-5", "Europe/Berlin");
        assertThat(weekdays.after(START.minus(Duration.ofDays(1)))).isEqualTo("2026-03-27T05:00:00Z");
        assertThat(weekdays.after(Instant.parse("2026-03-27T05:00:00Z"))).isEqualTo("2026-03-30T04:00:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "soon,,,every must be",
        "0s,,,every must be",
        "99999999999999999d,,,every must be",
        ",,,either every",
        "1m,* * * * *,,either every",
        ",* * * *,,five fields",
        ",61 * * * *,,five fields",
        ",0 0 30 2 *,,never fires",
        ",* * * * *,Mars/Olympus,time zone"
    })
    void aBadScheduleIsRefusedAndChangesNothing(String every, String cron, String zone, String cause) {
        assertThatThrownBy(() -> site.change(new Schedule(every, cron, zone), START))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
        assertThat(site.schedule()).isEqualTo(Schedule.DEFAULT);
    }

    @Test
    void versionsGrowEvenWhenAReplicasClockIsBehind() {
        assertThat(site.advance(START)).isEqualTo(START);
        assertThat(site.advance(START.minusSeconds(5))).isEqualTo(START.plusMillis(1));
    }

    @Test
    void aRepeatedStateIsIgnoredUnlessARepeatedTombstoneCameBetween() {
        site.take(7, site.standing(), START);
        assertThat(List.of(site.hasTaken(6), site.hasTaken(7), site.hasTaken(8)))
                .containsExactly(true, true, false);
        site.retire();
        assertThat(List.of(site.hasTaken(6), site.hasTaken(7))).containsExactly(true, false);
    }

    @Test
    void thePollingIntervalIsTheSettingOrElseTheCollectors() {
        Settings set = new Settings("10s", null, null, null, null, null, null, null, null);
        assertThat(set.rules(Duration.ofHours(1)).pollingInterval()).hasSeconds(10);
        assertThat(Settings.DEFAULT.rules(Duration.ofHours(1)).pollingInterval())
                .hasHours(1);
        assertThat(Settings.DEFAULT.rules(Duration.ofSeconds(1)).pollingInterval())
                .hasMinutes(1);
        assertThat(Settings.DEFAULT.rules(null).pollingInterval()).hasMinutes(5);
    }

    private List<Instant> claimAll(Instant now) {
        List<Instant> slots = new ArrayList<>();
        for (Instant slot = site.claimSlot(now); slot != null; slot = site.claimSlot(now)) {
            slots.add(slot);
        }
        return slots;
    }
}
