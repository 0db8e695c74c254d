package io.fabricwatch.topology.scans;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabricwatch.events.Graph;
import io.fabricwatch.events.Observation;
import io.fabricwatch.topology.store.FabricRow;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdmissionTest {
    private static Observation seen(int partition, long offset, int second, String collector) {
        Instant time = Instant.parse("2026-01-01T12:00:00Z").plusSeconds(second);
        Graph graph = Graph.stored("", new byte[0]);
        return new Observation("site", partition, offset, time, null, collector, Duration.ofMinutes(1), "", graph);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            the next scan,                    2, 11,  60, a, ACCEPTED
            the same record,                  2, 10,   0, a, REPEAT
            an earlier record,                2,  9, -60, a, REPEAT
            in the same millisecond,          2, 11,   0, a, ACCEPTED
            the broker's clock stepped back,  2, 11,  -5, a, ACCEPTED
            the topic was recreated,          2,  0,  60, a, ACCEPTED
            older in another partition,       3, 99,  -1, a, REPEAT
            a standby,                        2, 11,  89, b, STANDBY
            a standby after silence,          2, 11,  90, b, ACCEPTED
            a sender without an id,           2, 11,   1,  , ACCEPTED
            """)
    void afterOffsetTenFromCollectorA(
            String name, int partition, long offset, int second, String collector, Admission expected) {
        Observation last = seen(2, 10, 0, "a");
        FabricRow fabric = new FabricRow();
        fabric.sourcePartition = last.partition();
        fabric.sourceOffset = last.offset();
        fabric.observedAt = last.observedAt();
        fabric.activeCollector = last.collector();
        fabric.activeUntil = Admission.activeUntil(last);

        assertThat(Admission.of(seen(partition, offset, second, collector), fabric))
                .isEqualTo(expected);
    }
}
