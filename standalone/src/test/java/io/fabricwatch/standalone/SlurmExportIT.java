package io.fabricwatch.standalone;

import static io.fabricwatch.standalone.Pipeline.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import io.fabricwatch.events.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlurmExportIT {
    private static final Fabric HOME = new FatTree(24, 2, 32, 4).build();
    private static final String ROUTE = "/site/slurm/topology.conf";

    @TempDir
    Path folder;

    @Test
    void followsPlacementThroughOutagesAndARestart() throws IOException {
        Path nodes = Files.writeString(folder.resolve("nodes"), "GPU[001-024]");
        Path blocked = Files.createFile(folder.resolve("not-a-folder"));
        Path settings = Files.writeString(folder.resolve("exporter.properties"), """
                fabricwatch.slurm.debounce=300ms
                fabricwatch.slurm.fabrics.site.nodes-file=%s
                fabricwatch.slurm.fabrics.site.apply-command=true
                fabricwatch.slurm.fabrics.site.apply-interval=0s
                fabricwatch.slurm.fabrics."hall.2".folder=%s
                fabricwatch.slurm.fabrics."hall.2".rename[0]=gpu(\\\\d{1,3})=n$1
                """.formatted(nodes, blocked));
        try (Pipeline pipeline = Pipeline.own(Map.of("QUARKUS_CONFIG_LOCATIONS", settings.toString()))) {
            assertEquals(404, pipeline.send("GET", ROUTE, "").statusCode());
            pipeline.publish("site", HOME);
            exports(pipeline, "site", 1);
            assertEquals(
                    Files.readString(pipeline.dataDir().resolve("slurm/site/topology.conf")),
                    pipeline.send("GET", ROUTE, "").body());

            // The move comes last, so the event that it causes would also show any churn from the outages.
            Faults faults = new Faults(HOME).powerOff("gpu024").powerOff("leaf05");
            pipeline.publish("site", faults.scan());
            faults.move(faults.port("leaf01", 1), faults.port("leaf03", 5));
            faults.move(faults.port("leaf02", 1), faults.port("leaf04", 5));
            pipeline.publish("site", faults.scan());
            JsonNode moved = exports(pipeline, "site", 2).get(1);
            assertEquals("applied", moved.get("outcome").asText());
            assertEquals(
                    "[{\"host\":\"GPU001\",\"from\":\"leaf01\",\"to\":\"leaf03\"}]",
                    moved.get("moved").toString());
            assertTrue(pipeline.send("GET", "/q/metrics", "")
                    .body()
                    .contains("fabricwatch_exports_total{fabric=\"site\",outcome=\"applied\"} 2"));

            // With no new scan, only a state that was read again can give this export.
            pipeline.program().close();
            Files.writeString(nodes, "GPU[001-025]");
            pipeline.start();
            assertEquals(
                    "[{\"host\":\"GPU025\",\"to\":\"unseen\"}]",
                    exports(pipeline, "site", 3).get(2).get("moved").toString());

            pipeline.publish("hall.2", HOME);
            assertEquals(
                    "failed",
                    exports(pipeline, "hall.2", 1).get(0).get("outcome").asText());
            assertEquals(503, pipeline.send("GET", "/q/health/ready", "").statusCode());
            Files.delete(blocked);
            await().until(() -> pipeline.send("GET", "/q/health/ready", "").statusCode() == 200);
            assertTrue(Files.readString(blocked.resolve("topology.conf")).contains("Nodes=n[001-004]"));
        }
    }

    private static List<JsonNode> exports(Pipeline pipeline, String fabric, int count) {
        return await().until(() -> pipeline.events(Topic.EXPORTS, fabric), events -> events.size() >= count);
    }
}
