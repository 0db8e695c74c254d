package io.fabricwatch.standalone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.fabricwatch.cli.serve.LocalPorts;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starting, crashing and stopping. */
class ServeIT {
    @TempDir
    Path folder;

    private final Fabric tree = new FatTree(16, 2, 16, 4).build();

    @Test
    void dataSurvivesAKillAndNothingIsLeftRunning() throws Exception {
        long database;
        Path pidFile;
        try (Pipeline pipeline = Pipeline.own(Map.of("FABRICWATCH_ADOPT", "false"))) {
            pidFile = pipeline.dataDir().resolve("postgres/data/postmaster.pid");
            pipeline.publish("kept", tree);
            assertThat(pipeline.topics().states("kept", 1).get(0).master()).isNull();
            assertThat(pipeline.cli("master", "promote").status()).isZero();

            pipeline.program().kill();
            pipeline.start();

            assertThat(pipeline.get("/kept/master").path("source").asText()).isEqualTo("promoted");
            pipeline.publish("kept", new Faults(tree).powerOff("gpu001").scan());
            pipeline.topics().states("kept", 3);
            database = Long.parseLong(Files.readAllLines(pidFile).get(0));
            String url = EmbeddedDatabase.runningUrl(pipeline.dataDir().resolve("postgres"));
            assertThatThrownBy(() -> DriverManager.getConnection(url, "postgres", "wrong"))
                    .hasMessageContaining("password");
            assertThat(query(pipeline, url, "show fsync")).isEqualTo("on");
            Pipeline.await().until(() -> {
                pipeline.publish("kept", tree);
                return query(pipeline, url, "select count(*) <= 2 and max(hosts) = min(hosts) from topology.graph")
                        .equals("t");
            });
        }
        assertThat(pidFile).doesNotExist();
        Pipeline.await()
                .until(() -> ProcessHandle.of(database)
                        .flatMap(process -> process.info().command())
                        .isEmpty());
    }

    private static String query(Pipeline pipeline, String url, String sql) throws IOException, SQLException {
        String password = EmbeddedDatabase.storedPassword(pipeline.dataDir().resolve("postgres"));
        try (Connection connection = DriverManager.getConnection(url, "postgres", password);
                ResultSet row = connection.createStatement().executeQuery(sql)) {
            row.next();
            return row.getString(1);
        }
    }

    @Test
    void aFolderInUseOrATakenPortGetsOneLine() {
        Pipeline running = Pipeline.shared();
        assertRefused("is in use", running.dataDir(), LocalPorts.anyFree());
        assertRefused("change --http-port", folder, URI.create(running.url()).getPort());
    }

    private void assertRefused(String message, Path data, int port) {
        Program serve = Program.start(
                "standalone", folder.resolve("log"), Map.of(), "serve", "--data-dir", data, "--http-port", port);
        assertThat(serve.awaitExit()).isEqualTo(2);
        assertThat(serve.output().strip()).hasLineCount(1).contains(message);
    }

    @Test
    void aServiceAloneRefusesAnOpenAddressWithoutAuthentication() {
        assumeTrue(Files.exists(Program.jar("ingest-service")), "this build left out the services that run alone");
        Map<String, String> settings = Map.of(
                "KAFKA_BOOTSTRAP_SERVERS", Pipeline.shared().broker(),
                "QUARKUS_HTTP_PORT", Integer.toString(LocalPorts.anyFree()),
                "QUARKUS_HTTP_HOST", "0.0.0.0");
        try (Program ingest = Program.start("ingest-service", folder.resolve("log"), settings)) {
            assertThat(ingest.awaitExit()).isNotZero();
            assertThat(ingest.output()).contains("Refusing to listen on 0.0.0.0");
        }
    }

    @Test
    void theDemoShowsEventsAndTheNewFileAndEnds() {
        Object[] words = {"demo", "--http-port", LocalPorts.anyFree(), "--kafka-port", LocalPorts.anyFree()};
        try (Program demo = Program.start("standalone", folder.resolve("log"), Map.of(), words)) {
            assertThat(demo.awaitExit()).as(demo.output()).isZero();
            assertThat(demo.output())
                    .contains("raised cables_swapped", "raised switch_missing", "raised link_degraded")
                    .contains("+ SwitchName=", "The page is at http://127.0.0.1:")
                    .doesNotContain("WARN");
        }
    }
}
