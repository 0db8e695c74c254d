package io.fabricwatch.formats.hostfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabricwatch.core.ranks.Job;
import io.fabricwatch.formats.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HostfileReaderTest {
    @Test
    void everyDialectGivesTheSameRanks() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Map<String, Integer> counts = new LinkedHashMap<>();
            StringBuilder text = new StringBuilder("\uFEFF# job\r\n");
            for (int host = random.nextInt(6); host >= 0; host--) {
                String name = "n" + host;
                int slots = 1 + random.nextInt(8);
                counts.put(name, slots);
                List<String> forms = List.of(
                        name + " slots=" + slots + " max_slots=99",
                        "\t" + name + "\tSLOTS = " + slots + " # note",
                        "me@" + name + " max-slots=" + slots,
                        name + ":" + slots,
                        name + ":" + slots + " ifhn=ib0",
                        (name + "\n").repeat(slots));
                text.append(forms.get(random.nextInt(forms.size()))).append(random.nextBoolean() ? "\n\n" : "\r\n");
            }
            assertThat(read(text.toString(), null)).as("%s", text).isEqualTo(Job.of(counts));
        }
    }

    @Test
    void ranksPerHostReplacesTheCounts() {
        assertThat(read("b slots=64\na\nB", 2)).isEqualTo(Job.of(List.of("b", "a"), 2));
    }

    @Test
    void errorsNameTheLine() {
        assertThatThrownBy(() -> read("a\nb slots=0", null))
                .hasMessageStartingWith("hosts:2: '0' is not a number of slots");
        assertThatThrownBy(() -> read("a:x", null)).hasMessageStartingWith("hosts:1: 'x' is not a number of slots");
        assertThatThrownBy(() -> read("a 8", null)).hasMessage("hosts:1: expected slots=N after the host, not '8'");
        assertThatThrownBy(() -> read("a,b", null)).hasMessageStartingWith("hosts:1: expected a host name");
        assertThatThrownBy(() -> read("# none", null)).hasMessage("hosts: lists no host");
        assertThatThrownBy(() -> read("a:4096\n".repeat(300), null))
                .hasMessageStartingWith("hosts:257: passes the limit");
    }

    private static Job read(String text, Integer ranksPerHost) {
        return HostfileReader.read(Source.of("hosts", text), ranksPerHost);
    }
}
