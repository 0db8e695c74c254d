package io.fabricwatch.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.core.compare.Comparison;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.FabricCodec;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import io.fabricwatch.events.FabricState;
import io.fabricwatch.events.Topic;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The {@code master} command against a running pipeline. */
class MasterIT {
    @TempDir
    Path folder;

    private final Pipeline pipeline = Pipeline.shared();
    private final Fabric tree = new FatTree(16, 2, 16, 4).build();

    private Fabric faulty() {
        Faults faults = new Faults(tree);
        return faults.swap(faults.port("leaf01", 1), faults.port("leaf01", 2))
                .powerOff("gpu016")
                .scan();
    }

    private Pipeline.Result master(String fabric, Object... words) {
        List<Object> all = new ArrayList<>(List.of("master"));
        all.addAll(List.of(words));
        all.addAll(List.of("--fabric", fabric));
        Pipeline.Result result = pipeline.cli(all.toArray());
        assertThat(result.status()).as(result.err()).isIn(0, 2);
        return result;
    }

    @Test
    void revisionsAreAcceptedPromotedComparedAndReverted() {
        pipeline.publish("edited", tree);
        pipeline.publish("edited", faulty());
        long snapshot = pipeline.topics().states("edited", 2).get(1).current().snapshot();
        String id = Comparison.of("edited", tree, faulty()).deviations().get(0).id();

        assertThat(master("edited", "accept", id, "--comment", "as built").out())
                .contains("revision 2", "as built");
        assertThat(master("edited", "accept", id).err()).contains("has no deviation");
        assertThat(master("edited", "promote", "--if-revision", 1).err()).contains("nothing was changed");
        assertThat(master("edited", "promote", "--if-revision", 2).out()).contains("revision 3");
        assertThat(master("edited", "diff", 1, 2, "--json").json().path("count").asInt())
                .isEqualTo(1);
        assertThat(master("edited", "diff", 1).out()).contains("cables_swapped", "host_missing");
        assertThat(master("edited", "revert", 9).err()).contains("has no master revision 9");
        assertThat(master("edited", "revert", 1).status()).isZero();

        JsonNode revisions = master("edited", "revisions", "--json").json();
        assertThat(revisions.findValuesAsText("source")).containsExactly("reverted", "promoted", "accepted", "adopted");
        assertThat(revisions.at("/items/0/author").asText()).startsWith(System.getProperty("user.name"));
        assertThat(pipeline.get("/edited/master/revisions?limit=3").path("next").asText())
                .isEqualTo("2");
        List<FabricState> states = pipeline.topics().states("edited", 5);
        assertThat(states).extracting(FabricState::version).isSorted();
        assertThat(states.get(4).master().graph())
                .isEqualTo(states.get(0).master().graph());
        assertThat(states.get(4).current().snapshot()).isEqualTo(snapshot);
    }

    @Test
    void anUploadComesBeforeAnySnapshotAndADryRunChangesNothing() throws Exception {
        Path file = Files.writeString(folder.resolve("built.txt"), pipeline.capture(tree));
        JsonNode uploaded = master("uploaded", "upload", file, "--json").json();
        assertThat(uploaded.path("sha256").asText()).isEqualTo(FabricCodec.digest(Files.readAllBytes(file)));
        assertThat(pipeline.topics().states("uploaded", 1).get(0).current()).isNull();

        Path other = Files.writeString(folder.resolve("other.txt"), pipeline.capture(faulty()));
        assertThat(master("uploaded", "upload", other, "--dry-run").out()).contains("cables_swapped");
        Path junk = Files.writeString(folder.resolve("junk.txt"), "nothing of use\n");
        assertThat(master("uploaded", "upload", junk).err()).contains("junk.txt");
        assertThat(master("uploaded", "show").out()).contains("revision 1", "built.txt");
        assertThat(master("uploaded", "download", "--to", "dot").out()).contains("leaf01");

        for (String query : List.of("?dryRun", "?dryRun=1")) {
            HttpRequest untyped = HttpRequest.newBuilder(
                            URI.create(pipeline.url() + "/api/v1/fabrics/uploaded/master" + query))
                    .version(HttpClient.Version.HTTP_1_1)
                    .PUT(HttpRequest.BodyPublishers.ofFile(other))
                    .build();
            assertThat(HttpClient.newHttpClient()
                            .send(untyped, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .as(query)
                    .contains("cables_swapped");
        }

        String form = "application/x-www-form-urlencoded";
        assertThat(pipeline.send("PUT", "/uploaded/master", Files.readString(other), "Content-Type", form)
                        .headers()
                        .firstValue("ETag"))
                .contains("\"2\"");
    }

    @Test
    void aPlanIsUploadedAndOneWithErrorsIsRefusedByCell() throws Exception {
        pipeline.publish("planned", tree);
        pipeline.topics().states("planned", 1);
        Path plan = folder.resolve("plan.csv");
        master("planned", "download", "--current", "--to", "csv", "--out", plan);
        assertThat(master("planned", "upload", plan, "--json")
                        .json()
                        .path("source")
                        .asText())
                .isEqualTo("plan");

        List<String> rows = new ArrayList<>(Files.readAllLines(plan));
        rows.add(rows.get(1).replaceFirst("(gpu|spine)\\d+", "stranger"));
        assertThat(master("planned", "upload", Files.write(plan, rows)).err())
                .contains("cannot be a master", "plan.csv:" + rows.size());
        assertThat(pipeline.get("/planned/master").path("revision").asInt()).isEqualTo(2);
    }

    @Test
    void aPlanInSeveralFilesWithAMapPutsRacksIntoRepairs() throws Exception {
        String header = "SRC_RACK,SRC_U,SRC_NAME,SRC_HCA_PORT,DST_RACK,DST_U,DST_NAME,DST_PORT\n";
        Path hosts = Files.writeString(
                folder.resolve("hosts.csv"), header + "A1,3,gpu001,7,A9,40,leaf01,1\nA1,9,gpu002,7,A9,40,leaf01,2\n");
        Path uplinks = Files.writeString(
                folder.resolve("uplinks.csv"),
                header + "A9,40,leaf01,3,B1,1,spine01,1\nA9,40,leaf01,4,B1,2,spine02,1\n");
        Path map = Files.writeString(folder.resolve("map.csv"), "port,hca-name\n7,mlx5_0\n");
        assertThat(master("racked", "upload", hosts, uplinks, "--hca-map", map).out())
                .contains("revision 1");

        Faults faults = new Faults(new FatTree(2, 1, 4, 2).build());
        pipeline.publish(
                "racked",
                faults.swap(faults.port("leaf01", 1), faults.port("leaf01", 2)).scan());
        Pipeline.await()
                .until(() -> !pipeline.events(Topic.DEVIATIONS, "racked").isEmpty());
        assertThat(pipeline.get("/racked/deviations").findValuesAsText("fix"))
                .singleElement()
                .asString()
                .startsWith("Exchange the plugs in leaf01")
                .endsWith("in rack A9 U40");
    }

    @Test
    void hostsAndFabricsAreRetired() {
        pipeline.publish("retired", tree);
        pipeline.publish("retired", faulty());
        pipeline.topics().states("retired", 2);

        assertThat(master("retired", "retire-hosts", "gpu[015-016]").err()).contains("still cabled", "gpu015");
        assertThat(master("retired", "retire-hosts", "gpu016").out()).contains("Retired gpu016");
        FabricState state = pipeline.topics().states("retired", 3).get(2);
        assertThat(state.remembered().fabric().devices().hostCount()).isEqualTo(15);

        assertThat(pipeline.send("DELETE", "/retired", "").statusCode()).isEqualTo(204);
        Pipeline.await()
                .until(() -> pipeline.topics().records(Topic.STATE, "retired").stream()
                        .anyMatch(record -> record.value() == null));
        assertThat(pipeline.get("").findValuesAsText("name")).doesNotContain("retired");
    }
}
