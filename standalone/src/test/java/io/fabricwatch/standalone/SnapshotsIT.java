package io.fabricwatch.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import io.fabricwatch.events.FabricState;
import io.fabricwatch.events.SnapshotHeaders;
import io.fabricwatch.events.Topic;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** From a snapshot to its fabric's state. */
class SnapshotsIT {
    private final Pipeline pipeline = Pipeline.shared();
    private final Topics topics = pipeline.topics();
    private final Fabric tree = new FatTree(16, 2, 16, 4).build();

    @Test
    void theFirstSnapshotIsAdoptedAndIdenticalOnesAreCountedButRepeatsAreNot() {
        pipeline.publish("counted", tree);
        pipeline.publish("counted", tree);
        topics.states("counted", 2);
        topics.records(Topic.OBSERVATIONS, "counted")
                .forEach(record -> topics.send(Topic.OBSERVATIONS, "counted", record.value(), Map.of()));
        pipeline.publish("counted", new Faults(tree).powerOff("gpu001").scan());

        List<FabricState> states = topics.states("counted", 3);
        assertThat(states)
                .extracting(state -> state.current().snapshot())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(states.get(0).master().adopted()).isTrue();
        assertThat(states.get(1).current().graph())
                .isEqualTo(states.get(0).master().graph());
        assertThat(states.get(2).master()).isEqualTo(states.get(0).master());
        assertThat(states.get(2).current().graph().fabric().devices().hostCount())
                .isEqualTo(15);
        assertThat(states.get(2).remembered().fabric().devices().hostCount()).isEqualTo(16);
    }

    @Test
    void badRecordsAreRejectedAndTheNextGoodOneGoesThrough() {
        String whole = pipeline.capture(tree);
        String cut = whole.substring(0, whole.indexOf("\n\n", whole.length() / 2) + 1);
        topics.send(Topic.SNAPSHOTS, "bad", cut.getBytes(UTF_8), Map.of());
        topics.send(Topic.SNAPSHOTS, "bad", null, Map.of());
        topics.send(Topic.OBSERVATIONS, "bad", new byte[] {1, 2, 3}, Map.of());
        topics.send(Topic.SNAPSHOTS, "../bad", whole.getBytes(UTF_8), Map.of());
        topics.send(Topic.SNAPSHOTS, "bad", whole.getBytes(UTF_8), Map.of(SnapshotHeaders.INTERVAL, "soon"));

        assertThat(topics.states("bad", 1)).hasSize(1);
        assertThat(pipeline.events(Topic.REJECTED, "bad"))
                .extracting(event -> event.path("cause").asText())
                .containsExactlyInAnyOrder("incomplete", "unreadable", "unreadable");
        JsonNode misnamed = Pipeline.await()
                .until(() -> pipeline.events(Topic.REJECTED, "../bad"), events -> !events.isEmpty())
                .get(0);
        assertThat(misnamed.path("reason").asText()).contains("is not a fabric name");
        assertThat(topics.records(Topic.REJECTED, "../bad")
                        .get(0)
                        .headers()
                        .lastHeader("ce_id")
                        .value())
                .asString(UTF_8)
                .isEqualTo(misnamed.path("eventId").asText());
        assertThat(pipeline.send("GET", "/q/metrics", "", "Accept", "text/plain")
                        .body())
                .contains("fabricwatch_rejections_total", "fabricwatch_outbox_backlog", "fabricwatch_consumer_lag");
    }

    @Test
    void aScanThatLostManySwitchesIsSuspectUntilTheNextAgrees() {
        Fabric part = new Faults(tree).powerOff("leaf01").powerOff("leaf02").scan();
        for (Fabric scan : List.of(tree, part, tree, part, part)) {
            pipeline.publish("suspect", scan);
        }
        assertThat(topics.states("suspect", 5))
                .extracting(state -> state.current().suspect())
                .containsExactly(false, true, false, true, false);
    }

    @Test
    void aStandbyIsIgnoredWhileTheActiveCollectorDelivers() {
        for (String collector : List.of("first", "second", "first")) {
            byte[] scan = pipeline.capture(tree).getBytes(UTF_8);
            topics.send(Topic.SNAPSHOTS, "standby", scan, Map.of(SnapshotHeaders.COLLECTOR, collector));
        }
        assertThat(topics.states("standby", 2))
                .extracting(state -> state.current().collector())
                .containsExactly("first", "first");
    }

    @Test
    void snapshotsAreTakenOverHttpAsCurlSendsThem() {
        String form = "application/x-www-form-urlencoded";
        assertThat(pipeline.send("POST", "/posted/snapshots", pipeline.capture(tree), "Content-Type", form)
                        .statusCode())
                .isEqualTo(202);
        topics.states("posted", 1);
        assertThat(pipeline.get("/posted/current").at("/size/hosts").asInt()).isEqualTo(16);

        HttpResponse<String> refused = pipeline.send("POST", "/posted/snapshots", "");
        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.headers().firstValue("Content-Type").orElseThrow()).startsWith("application/problem+json");
        assertThat(pipeline.events(Topic.REJECTED, "posted")).hasSize(1);
        assertThat(pipeline.get("/-x/current").path("detail").asText()).contains("is not a fabric name");
    }

    @Test
    void aForeignOriginOrHostIsRefused() throws Exception {
        assertThat(pipeline.send("GET", "", "", "Origin", pipeline.url()).statusCode())
                .isEqualTo(200);
        assertThat(pipeline.send("GET", "", "", "Origin", "http://other.example")
                        .statusCode())
                .isEqualTo(403);
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(pipeline.url()).getPort())) {
            socket.getOutputStream()
                    .write("GET /api/v1/fabrics HTTP/1.1\r\nHost: other.example\r\nConnection: close\r\n\r\n"
                            .getBytes(UTF_8));
            assertThat(socket.getInputStream().readAllBytes()).asString(UTF_8).startsWith("HTTP/1.1 403");
        }
    }
}
