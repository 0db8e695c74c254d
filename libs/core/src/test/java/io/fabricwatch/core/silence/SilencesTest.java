package io.fabricwatch.core.silence;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.Kind;
import io.fabricwatch.core.deviation.Link;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.generate.FatTree;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SilencesTest {
    private static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");
    private static final Fabric FABRIC = new FatTree(4, 2, 8, 4).build();
    private static final List<Link> LEAF = linksOf(FABRIC.devices().findSwitch("leaf01"));
    private static final List<Link> HOST = linksOf(FABRIC.devices().findHost("gpu001"));

    @Test
    void eitherEndSilencesACableByNameInAnyCaseOrByGuid() {
        Deviation cable = fault(Kind.CABLE_MISSING, HOST.subList(0, 1));
        assertThat(covers("GPU001", cable)).isTrue();
        assertThat(covers("leaf01", cable)).isTrue();
        assertThat(covers(HOST.get(0).a().guid().toString(), cable)).isTrue();
        assertThat(covers("gpu002", cable)).isFalse();
    }

    @Test
    void aDeviceDoesNotSilenceTheLossOfItsNeighbour() {
        assertThat(covers("leaf01", fault(Kind.SWITCH_MISSING, LEAF))).isTrue();
        assertThat(covers("gpu001", fault(Kind.SWITCH_MISSING, LEAF))).isFalse();
        assertThat(covers("gpu001", fault(Kind.HOST_MISSING, HOST))).isTrue();
        assertThat(covers("leaf01", fault(Kind.HOST_MISSING, HOST))).isFalse();
    }

    @Test
    void theLongestSilenceIsNamedAndAnEndedOneIsNot() {
        List<Silence> all = List.of(
                new Silence("short", "id", Set.of(), NOW.plusSeconds(10)),
                new Silence("long", null, Set.of("gpu001"), NOW.plusSeconds(20)));
        Deviation host = fault(Kind.HOST_MISSING, HOST);
        assertThat(new Silences(all, NOW).covering(host).map(Silence::id)).contains("long");
        assertThat(new Silences(all, NOW.plusSeconds(20)).covering(host)).isEmpty();
    }

    private static boolean covers(String device, Deviation deviation) {
        Silence silence = new Silence("1", null, Set.of(device), NOW.plusSeconds(1));
        return new Silences(List.of(silence), NOW).covering(deviation).isPresent();
    }

    private static Deviation fault(Kind kind, List<Link> links) {
        return new Deviation("id", kind, kind.severity(), "", "", links, List.of());
    }

    private static List<Link> linksOf(int device) {
        return Arrays.stream(FABRIC.devices().nodes(device))
                .flatMap(FABRIC::linkedSlots)
                .mapToObj(slot -> Link.at(FABRIC, slot))
                .toList();
    }
}
