package io.fabricwatch.cli.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.Run;
import io.fabricwatch.core.fabric.FabricCodec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's examples. */
class PlanCommandsTest {
    private static final Path PLAN = Path.of("../examples/plans/pod.xlsx");
    private static final Path MAP = Path.of("../examples/plans/hca-map.csv");
    private static final Path CAPTURE = Path.of("../examples/plans/capture.txt");

    @TempDir
    Path folder;

    @Test
    void checkHoldsTheCountsAgainstExpectedOnes() {
        Run run = Run.of("plan", "check", PLAN, "--hca-map", MAP, "--expect-hosts", 8, "--expect-cables", 33, "--json");

        assertEquals(1, run.status());
        assertEquals(6, run.json().get("switches").asInt());
        assertEquals(
                "[{\"where\":\"--expect-cables\",\"message\":\"the plan has 32 cables, not 33\"}]",
                run.json().get("errors").toString());
    }

    @Test
    void buildArchivesEveryFileWithItsChecksum() throws IOException {
        assertEquals(0, build(PLAN).status());

        List<String> sums = Files.readAllLines(folder.resolve("out/checksums.sha256"));
        assertEquals(
                List.of(
                        "lab_pod_topology_2026-03-01.topo",
                        "pod.xlsx",
                        "hca-map.csv",
                        "lab_pod_topology_2026-03-01_validation.txt"),
                sums.stream().map(line -> line.substring(66)).toList());
        for (String line : sums) {
            assertEquals(
                    line.substring(0, 64),
                    FabricCodec.digest(Files.readAllBytes(folder.resolve("out/" + line.substring(66)))));
        }
        Run fromTopo = Run.of("compare", folder.resolve("out/lab_pod_topology_2026-03-01.topo"), CAPTURE, "--json");
        assertEquals("cables_swapped", fromTopo.json().at("/deviations/0/kind").asText());
        assertTrue(fromTopo.json().at("/deviations/0/fix").asText().contains("rack N01"));
    }

    @Test
    void buildNeverLosesAnEarlierArchiveUnasked() throws IOException {
        Path other = Files.writeString(folder.resolve("other.csv"), "Name,HCA/Port,Name,Port\ngpu001,1,leaf01,1\n");
        build(PLAN);

        assertEquals(0, build(PLAN).status());
        assertEquals(2, build(other).status());
        assertFalse(Files.exists(folder.resolve("out/other.csv")));
    }

    @Test
    void buildWritesNothingForAPlanWithErrors() throws IOException {
        Run run = build(Files.writeString(folder.resolve("bad.csv"), "Name,HCA/Port,Name,Port\ngpu001,1,leaf01,\n"));

        assertEquals(1, run.status());
        assertTrue(run.out().contains("bad.csv:2: the row is half filled"));
        assertFalse(Files.exists(folder.resolve("out")));
    }

    @Test
    void compareWritesTheMapsThatItFound() {
        Path map = folder.resolve("map.csv");
        Path names = folder.resolve("names");

        JsonNode wrong = Run.of("compare", PLAN, CAPTURE, "--write-hca-map", map, "--json")
                .json();
        Run.of("compare", PLAN, CAPTURE, "--hca-map", map, "--write-node-name-map", names);
        JsonNode right = Run.of("compare", PLAN, CAPTURE, "--hca-map", map, "--node-name-map", names, "--json")
                .json();

        assertEquals(8, wrong.at("/hcaAdvice/profiles/0/hostCount").asInt());
        assertEquals(
                List.of("cables_swapped", "host_missing"),
                right.get("deviations").findValuesAsText("kind"));
        assertEquals(28, right.at("/progress/inPlace").asInt());
    }

    @Test
    void anAsBuiltWorkbookIsItsOwnFabric() {
        Path book = folder.resolve("as-built.xlsx");

        assertEquals(0, Run.of("convert", CAPTURE, "--out", book).status());

        assertEquals(
                0,
                Run.of("compare", book, CAPTURE, "--json")
                        .json()
                        .get("deviations")
                        .size());
        assertEquals(2, Run.of("convert", book, "--out", book).status());
        assertEquals(2, Run.of("convert", book, "--to", "pdf").status());
    }

    private Run build(Path plan) {
        return Run.of(
                "plan",
                "build",
                plan,
                "--hca-map",
                MAP,
                "--site",
                "lab",
                "--cluster",
                "pod",
                "--date",
                "2026-03-01",
                "--out",
                folder.resolve("out"));
    }
}
