package io.fabricwatch.formats.ibnetdiscover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.deviation.Link;
import io.fabricwatch.core.fabric.Capture;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.FabricCodec;
import io.fabricwatch.core.fabric.NodeKind;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.formats.Source;
import io.fabricwatch.formats.namemap.NodeNameMap;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class IbnetdiscoverReaderTest {
    private static final String CLEAN = """
            # Topology file: generated on Mon Jan  5 09:00:00 2026
            sysimgguid=0xa0
            Switch\t41 "S-00000000000000a0"\t\t# "row #4" enhanced port 0 lid 1 lmc 0
            [1]\t"H-00000000000000b0"[1](b1) \t\t# "n1 mlx5_0" lid 2 4xHDR
            [2]\t"H-00000000000000b0"[2](b2) \t\t# "n1 mlx5_0" lid 3 4xFDR10
            [7]\t"S-00000000000000a0"[8]\t\t# "row #4" lid 1 4xEDR
            [8]\t"S-00000000000000a0"[7]\t\t# "row #4" lid 1 2xHDR
            [41]\t"H-00000000000000c0"[1](c0) \t\t# "Mellanox Technologies Aggregation Node" lid 4 4xHDR

            Ca\t2 "H-00000000000000b0"\t\t# "n1 mlx5_0"
            [1](b1) \t"S-00000000000000a0"[1]\t\t# lid 2 lmc 0 "row #4" lid 1 4xHDR
            [2](b2) \t"S-00000000000000a0"[2]\t\t# lid 3 lmc 0 "row #4" lid 1 4xFDR10
            """;

    private static Capture read(String text) {
        return IbnetdiscoverReader.read(Source.of("scan.txt", text), NodeNameMap.EMPTY);
    }

    private static List<String> links(Fabric fabric) {
        return fabric.links()
                .mapToObj(slot -> Link.at(fabric, slot) + " " + fabric.rate(slot))
                .toList();
    }

    @Test
    void readsLoopsAndTakesTheLowerRateAndLeavesOutAggregationNodes() {
        Capture capture = read(CLEAN);
        assertThat(links(capture.fabric()))
                .containsExactly(
                        "row #4 port 1 - n1 mlx5_0 4xHDR",
                        "row #4 port 2 - n1 mlx5_0 port 2 4xFDR10",
                        "row #4 port 7 - row #4 port 8 2xEDR");
        assertThat(capture.aggregationNodes()).isEqualTo(1);
        assertThat(capture.isComplete()).isTrue();
        assertThat(capture.warnings()).isEmpty();
        assertThat(ScanTime.of(Source.of("scan", CLEAN), ZoneOffset.UTC))
                .contains(Instant.parse("2026-01-05T09:00:00Z"));
    }

    static Stream<String> asReallySaved() {
        return Stream.of(
                "\uFEFF" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\t", ""),
                CLEAN.replace("\t", "    ").replace("\n\n", "\n"),
                CLEAN.replace("00000000000000", ""),
                CLEAN.replace("HDR\n", "HDR s=4 w=2 v=4\n")
                        .replace("[7]\t", "[7][ext 5]\t")
                        .replace("[8]\t\"", "[8](8)\t\""),
                CLEAN.strip(),
                "[root@mgmt ~]# ibnetdiscover &\n[1] 4242\nDR path slid 0; dlid 0\n" + CLEAN
                        + "[1]+  Done\n[root@mgmt ~]# ",
                CLEAN.replace("\n\n", "\nibwarn: [7] mad_rpc: timed out\nNon-Chassis Nodes\n"));
    }

    @ParameterizedTest
    @MethodSource("asReallySaved")
    void dialectsAndNoiseGiveTheSameFabric(String text) {
        Capture capture = read(text);
        assertThat(FabricCodec.encode(capture.fabric()))
                .isEqualTo(FabricCodec.encode(read(CLEAN).fabric()));
        assertThat(capture.isComplete()).isTrue();
    }

    @Test
    void thePortsLayoutJoinsThePortsOfOneAdapter() {
        Capture capture = read("""
                CA     3  2 0x00000000000000b2 4x FDR10 - SW     1  2 0x00000000000000a0 ( 'n1 mlx5_0' - 'row #4' )
                CA     2  1 0x00000000000000b1 4x HDR - SW     1  1 0x00000000000000a0 ( 'n1 mlx5_0' - 'row #4' )
                SW     1  7 0x00000000000000a0 2x EDR - SW     1  8 0x00000000000000a0 ( 'row #4' - 'row #4' )
                SW     1  9 0x00000000000000a0 4x SDR                                    'row #4'
                """);
        assertThat(links(capture.fabric())).isEqualTo(links(read(CLEAN).fabric()));
        assertThat(capture.fabric().count(NodeKind.ADAPTER)).isEqualTo(1);
    }

    @Test
    void aNodeNameMapNamesNodes() {
        NodeNameMap names = NodeNameMap.read(Source.of("map", "# switches\n0XA0  \"leaf01\"  # row 4\n\n"));
        assertThat(links(IbnetdiscoverReader.read(Source.of("scan", CLEAN), names)
                                .fabric())
                        .get(0))
                .startsWith("leaf01 port 1");
        assertThat(NodeNameMap.read(Source.of("map", names.write()))).isEqualTo(names);
        assertThatThrownBy(() -> NodeNameMap.read(Source.of("map", "0xa0 \"a\"\n0xa0 \"b\"")))
                .hasMessageStartingWith("map:2: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Switch\t41 "S | Switch\t4x "S  | scan.txt:3: a damaged node record
            b0"[2](b2)    | b0"(b2)        | scan.txt:5: a damaged port line
            a0"[2]        | a0"[7]         | scan.txt:12: port 2 of 0x00000000000000b0 has another link in line 5
            Switch\t41    | Switch\t4      | scan.txt:6: port 7 of 0x00000000000000a0 does not exist
            Ca\t2 "H-00000000000000b0 | Switch\t2 "S-a0 | scan.txt:10: 0x00000000000000a0 already has a record in line 3
            Switch\t41    | #              | scan.txt:4: a port line before any Switch or Ca record
            """)
    void damageIsAnErrorWithItsLine(String good, String bad, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(good, bad).replace("\n", "\r\n")))
                .hasMessageStartingWith(message);
    }

    @Test
    void anEmptyOrFailedScanGivesItsCause() {
        assertThatThrownBy(() -> read("\n")).hasMessage("scan.txt: the scan is empty");
        assertThatThrownBy(() -> read("ibnetdiscover: iberror: failed: discover failed\n"))
                .hasMessageContaining("discover failed");
        assertThatThrownBy(() -> read("Ca 1 \"H-b0\" # \"n1\"\n")).hasMessageContaining("no link");
        assertThatThrownBy(() -> read("x".repeat(300_000))).hasMessageContaining("scan.txt:1: the line is over");
    }

    @Test
    void anyCutIsIncompleteOrRefusedOrLosesNothing() {
        Fabric fabric = new FatTree(3, 2, 8, 2).build();
        String text = IbnetdiscoverWriter.write(fabric, 1);
        int whole = 0;
        for (int length = 0; length <= text.length(); length++) {
            try {
                Capture cut = read(text.substring(0, length));
                if (cut.isComplete()) {
                    assertThat(links(cut.fabric())).as("cut at %d", length).isEqualTo(links(fabric));
                    whole++;
                }
            } catch (BadInputException refused) {
                assertThat(refused).hasMessageMatching("scan.txt: .*");
            }
        }
        assertThat(whole).isBetween(1, 120);
    }

    @Test
    void randomFabricsSurviveWritingAndReadingInAnyOrder() {
        Random random = new Random(3);
        for (int round = 0; round < 20; round++) {
            Fabric fabric = new FatTree(1 + random.nextInt(300), 1 + random.nextInt(4), 32, 16).build();
            Fabric back =
                    read(IbnetdiscoverWriter.write(fabric, random.nextLong())).fabric();
            assertThat(FabricCodec.encode(back)).isEqualTo(FabricCodec.encode(fabric));
        }
    }

    @Test
    void readingInSectionsGivesWhatReadingInOrderGives() throws IOException {
        Random random = new Random(5);
        List<String> clean = IbnetdiscoverWriter.write(new FatTree(8, 2, 8, 4).build(), 1)
                .lines()
                .toList();
        int regular = 0;
        for (int round = 0; round < 400; round++) {
            List<String> lines = new ArrayList<>(clean);
            lines.add(random.nextInt(lines.size()), random.nextBoolean() ? "ibwarn: timed out" : "[root@mgmt ~]#");
            lines.set(random.nextInt(lines.size()), lines.get(random.nextInt(lines.size())));
            Source source = Source.of("scan", String.join(round % 2 == 0 ? "\n" : "\r\n", lines) + "\n");
            Optional<Capture> parallel = ParallelReader.read(source, NodeNameMap.EMPTY, 1 + random.nextInt(2000));
            if (parallel.isPresent()) {
                Capture inOrder = IbnetdiscoverReader.readInOrder(source, NodeNameMap.EMPTY);
                assertThat(FabricCodec.encode(parallel.get().fabric())).isEqualTo(FabricCodec.encode(inOrder.fabric()));
                assertThat(parallel.get())
                        .usingRecursiveComparison()
                        .ignoringFields("fabric")
                        .isEqualTo(inOrder);
                regular++;
            }
        }
        assertThat(regular).isBetween(50, 350);
    }

    @Test
    void randomDamageNeverGivesAnInternalError() {
        Random random = new Random(4);
        String alphabet = "\"[]()#- \t\n\0x09SHCaWé";
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder(CLEAN);
            for (int edit = 0; edit < 3; edit++) {
                int at = random.nextInt(text.length());
                text.replace(
                        at, at + random.nextInt(3), String.valueOf(alphabet.charAt(random.nextInt(alphabet.length()))));
            }
            try {
                assertThat(read(text.toString()).fabric().linkCount()).isPositive();
            } catch (BadInputException refused) {
                assertThat(refused).hasMessageStartingWith("scan.txt:");
            }
        }
    }
}
