package io.fabricwatch.standalone;

import static io.fabricwatch.standalone.LifecycleIT.PLAN;
import static io.fabricwatch.standalone.LifecycleIT.port;
import static io.fabricwatch.standalone.WatchedSite.until;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.generate.Faults;
import io.fabricwatch.events.FabricState;
import io.fabricwatch.events.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve} loses its database and keeps its topics, so subscribers know more than the backup does. */
class BackupIT {
    private static final String NAME = "site";

    @TempDir
    Path folder;

    /** The plan with a cable moved on each of these leaves. Each is of another host, so the faults are separate. */
    static Fabric moved(int... leaves) {
        Faults faults = new Faults(PLAN);
        for (int leaf : leaves) {
            faults.move(port("leaf0" + leaf, leaf), port("leaf0" + leaf, 7));
        }
        return faults.scan();
    }

    @Test
    void afterARestoreAndASnapshotTheServiceAndItsSubscribersAreRight() throws IOException {
        Path file = folder.resolve("running.zip");
        try (Pipeline serve = Pipeline.own(Map.of())) {
            Path data = serve.dataDir();
            scan(serve, PLAN, Set.of());
            scan(serve, moved(1, 2), Set.of("leaf01", "leaf02"));
            JsonNode revisions = serve.get("/site/master/revisions");
            JsonNode history = serve.get("/site/history");
            assertThat(run(0, Map.of(), "backup", file, "--data-dir", data))
                    .startsWith("Saved 1 fabric, 1 master revision, 2 deviation events");
            assertThat(Pipeline.run("restore", file, "--data-dir", data).err()).contains("is in use");
            thePasswordComesFromTheEnvironment(data.resolve("postgres"));

            // The backup will not know that leaf01 was repaired, nor that leaf03 and leaf04 went wrong.
            scan(serve, moved(2, 3, 4), Set.of("leaf02", "leaf03", "leaf04"));
            serve.program().close();
            Pipeline.Result stopped =
                    Pipeline.run("backup", folder.resolve("stopped.zip"), "--data-dir", data, "--json");
            assertThat(stopped.json().path("events").asInt()).as("%s", stopped).isEqualTo(5);
            assertThat(data.resolve("postgres/data/postmaster.pid")).doesNotExist();

            Files.move(data.resolve("postgres"), data.resolve("postgres.lost"));
            assertThat(run(0, Map.of(), "restore", file, "--data-dir", data)).contains("1 open, 2 resolved");
            serve.start();
            assertThat(serve.get("/site/master/revisions")).isEqualTo(revisions);
            assertThat(serve.get("/site/history")).isEqualTo(history);
            until(() -> believed(serve).equals(Set.of("leaf01", "leaf02")));
            assertThat(serve.events(Topic.DEVIATIONS, NAME))
                    .filteredOn(event -> event.path("reason").asText().equals("restored"))
                    .hasSize(2);

            // Meanwhile leaf01 has gone wrong again, leaf02 and leaf03 are repaired, and leaf04 is still wrong.
            scan(serve, moved(1, 4), Set.of("leaf01", "leaf04"));
            assertThat(serve.topics().states(NAME, 1)).map(FabricState::version).isSorted();
            assertThat(serve.events(Topic.DEVIATIONS, NAME).stream().distinct())
                    .map(event -> event.path("version").asLong())
                    .isSorted();
            retiringResolvesAllAndDeletesTheMasters(serve);
        }
    }

    private void thePasswordComesFromTheEnvironment(Path postgres) throws IOException {
        String password = EmbeddedDatabase.storedPassword(postgres);
        String url = EmbeddedDatabase.runningUrl(postgres);
        Map<String, String> login = Map.of("FABRICWATCH_DB_USER", "postgres", "FABRICWATCH_DB_PASSWORD", password);
        assertThat(run(0, login, "backup", folder.resolve("site.zip"), "--db-url", url))
                .contains("Saved 1 fabric")
                .doesNotContain(password);
    }

    private static void retiringResolvesAllAndDeletesTheMasters(Pipeline serve) {
        assertThat(serve.cli("retire", "--yes").err()).contains("name the fabric");
        assertThat(serve.cli("retire", "--fabric", "other").err()).contains("no fabric called other");
        assertThat(serve.cli("retire", "--fabric", NAME).err()).contains("repeat with --yes");
        assertThat(serve.send("GET", "/site/master", "").statusCode()).isEqualTo(200);

        assertThat(serve.cli("retire", "--fabric", NAME, "--yes").out()).contains("site is retired");
        until(() -> believed(serve).isEmpty());
        assertThat(serve.send("GET", "/site/master", "").statusCode()).isEqualTo(404);
        assertThat(serve.get("/site/history").at("/items/0/reason").asText()).isEqualTo("fabric_retired");
    }

    /** Scans as often as a repair takes to resolve, and waits until the service and a subscriber both know. */
    private static void scan(Pipeline serve, Fabric fabric, Set<String> wrongLeaves) {
        serve.publish(NAME, fabric);
        serve.publish(NAME, fabric);
        until(() -> serve.send("GET", "/site/status", "").statusCode() == 200);
        Pipeline.await().untilAsserted(() -> {
            assertThat(serve.get("/site/deviations").path("items"))
                    .map(item -> item.at("/expected/0/a/device").asText())
                    .containsExactlyInAnyOrderElementsOf(wrongLeaves);
            assertThat(believed(serve)).isEqualTo(wrongLeaves);
        });
    }

    /** The leaves of the open deviations, by the manual's rule for subscribers. */
    private static Set<String> believed(Pipeline serve) {
        List<JsonNode> events = serve.events(Topic.DEVIATIONS, NAME);
        BinaryOperator<JsonNode> later = BinaryOperator.maxBy(
                Comparator.comparingLong(event -> event.path("version").asLong()));
        return events.stream()
                .collect(Collectors.toMap(event -> event.at("/deviation/id"), event -> event, later))
                .values()
                .stream()
                .filter(event -> !event.path("type").asText().equals("resolved"))
                .map(event -> event.at("/deviation/expected/0/a/device").asText())
                .collect(Collectors.toSet());
    }

    /** As a process of the packaged program, whose class loader has to find the migrations. */
    private String run(int status, Map<String, String> environment, Object... words) {
        Program program = Program.start("standalone", folder.resolve("log"), environment, words);
        assertThat(program.awaitExit()).as(program::output).isEqualTo(status);
        return program.output();
    }
}
