package io.fabricwatch.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.client.Api;
import io.fabricwatch.cli.serve.LocalPorts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommunicatorReplicasIT {
    @TempDir
    Path folder;

    @Test
    void aCommunicatorOutlivesItsServerAndAnswersFromAnotherReplica() throws IOException {
        try (Pipeline first = Pipeline.own(Map.of("FABRICWATCH_COMMUNICATORS_MOST", "1"))) {
            CommunicatorsIT.scan(first, "site", CommunicatorsIT.CLEAN);
            String path = CommunicatorsIT.create(first, "site", CommunicatorsIT.JOB);
            String query = path + "/ranks/1?linksTo=2";
            JsonNode layers = first.get(query).get("layers");
            assertThat(first.send("POST", "/site/communicators", CommunicatorsIT.JOB)
                            .statusCode())
                    .isEqualTo(409);
            CommunicatorsIT.scan(first, "site", CommunicatorsIT.degraded());

            first.program().kill();
            first.start();
            assertThat(first.get(query).get("layers")).isEqualTo(layers);

            int port = LocalPorts.anyFree();
            try (Program replica = replicaOf(first, port)) {
                replica.awaitOutput("is ready");
                Api second = new Api("http://127.0.0.1:" + port);
                assertThat(second.get(query).get("layers")).isEqualTo(layers);
                assertThat(second.get(query).get("outdated").asBoolean()).isTrue();
                second.delete(path);
                assertThat(first.send("GET", query, "").statusCode()).isEqualTo(404);

                String brief = "/site/communicators/"
                        + second.post("/site/communicators", Map.of("hosts", "gpu001"))
                                .get("id")
                                .asText();
                Pipeline.await().until(() -> first.send("GET", brief, "").statusCode() == 404);
                CommunicatorsIT.create(first, "site", CommunicatorsIT.JOB);
            }
        }
    }

    /** Its communicators expire after a second. */
    private Program replicaOf(Pipeline first, int port) throws IOException {
        Path database = first.dataDir().resolve("postgres");
        Map<String, String> settings = Map.of(
                "FABRICWATCH_DB_USER",
                EmbeddedDatabase.USER,
                "FABRICWATCH_DB_PASSWORD",
                EmbeddedDatabase.storedPassword(database),
                "FABRICWATCH_INSTANCE",
                "second",
                "FABRICWATCH_COMMUNICATORS_LIFETIME",
                "PT1S");
        return Program.start(
                "standalone",
                folder.resolve("log"),
                settings,
                "serve",
                "--data-dir",
                folder.resolve("data"),
                "--http-port",
                port,
                "--bootstrap-server",
                first.broker(),
                "--db-url",
                EmbeddedDatabase.runningUrl(database));
    }
}
