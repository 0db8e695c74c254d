package io.fabricwatch.core.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import io.fabricwatch.core.fabric.Panel;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
    @ParameterizedTest
    @CsvSource({
        "NUMBERED, 7 1/9 P3, 7 9 3",
        "NUMBERED, 2/1 sw1p1, 0 0",
        "HDR_SPLIT, 1/2 7/1 1/7/2 9 P9, 2 13 14 17 9",
        "HDR_SPLIT, 1/2 1/7 1/8/2, 3 13 16",
        "HDR_SPLIT, 9 77, 9 77",
        "NDR, 1/2 17/1 1/32/2 IB1/3/1 40, 2 33 64 5 40",
        "NDR, 33/1 1/3 2/1/1 0/1 1/1/1/1, 0 0 0 0 0",
        "NDR_SPLIT, 1/1/1/2 1/2/2/1 1/3/2 1/32/2/2, 2 7 11 128",
        "XDR, sw1p1 SW72P2 sw73p1, 1 144 0"
    })
    void labelsBecomePortsByThePanel(Panel panel, String texts, String ports) {
        List<SwitchLabel> labels =
                Stream.of(texts.split(" ")).map(SwitchLabel::parse).toList();
        PanelReading reading = new PanelReading(panel, labels);

        assertEquals(
                List.of(ports.split(" ")),
                labels.stream().map(label -> "" + reading.port(label)).toList());
    }

    @Test
    void everyPrintedLabelReadsBackAsItsPort() {
        for (Panel panel : List.of(Panel.HDR_SPLIT, Panel.NDR, Panel.NDR_SPLIT, Panel.XDR)) {
            for (int port = 1; port <= panel.dataPorts(); port++) {
                SwitchLabel label = SwitchLabel.parse(panel.label(port));
                assertEquals(port, new PanelReading(panel, List.of(label)).port(label), panel + " " + label);
            }
        }
    }

    @Test
    void everyRateReadsBack() {
        for (Speed speed : Speed.values()) {
            for (int width : new int[] {0, 1, 2, 4, 8, 12}) {
                assertEquals(Rate.of(width, speed), PlanRates.parse(PlanRates.write(Rate.of(width, speed))));
            }
        }
        assertEquals(Rate.of(2, Speed.NDR), PlanRates.parse("ndr200"));
        assertNull(PlanRates.parse("4x-400G"));
    }

    @Test
    void theMostExactPatternWins() {
        NameTable<String> table = new NameTable<>();
        table.put("*", "any");
        table.put("gpu*", "gpu");
        table.put("GPU[01-02]", "listed");
        table.put("*-ib", "suffix");

        assertEquals(List.of("listed"), table.get("gpu02"));
        assertEquals(List.of("gpu"), table.get("Gpu03"));
        assertEquals(List.of("any"), table.get("login"));
        assertEquals(List.of("gpu", "suffix"), table.get("gpu-ib"));
    }

    @Test
    void wildcardsAgreeWithRegularExpressions() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            String pattern = word(random, "ab*?");
            String name = word(random, "ab");
            NameTable<Boolean> table = new NameTable<>();
            table.put(pattern, true);
            assertEquals(
                    name.matches(pattern.replace("?", ".").replace("*", ".*")),
                    !table.get(name).isEmpty(),
                    pattern + " " + name);
        }
    }

    private static String word(Random random, String letters) {
        StringBuilder word = new StringBuilder();
        random.ints(1 + random.nextInt(6), 0, letters.length()).forEach(at -> word.append(letters.charAt(at)));
        return word.toString();
    }
}
