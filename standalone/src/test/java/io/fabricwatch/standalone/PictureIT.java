package io.fabricwatch.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import org.junit.jupiter.api.Test;

/** The routes that the page draws from. */
class PictureIT {
    private final Pipeline pipeline = Pipeline.shared();
    private final Fabric tree = new FatTree(8, 2, 16, 4).build();

    @Test
    void followsTheLatestSnapshot() {
        pipeline.publish("drawn", tree);
        awaitFirstHost("present");
        pipeline.publish("drawn", new Faults(tree).powerOff("gpu001").scan());
        awaitFirstHost("missing");

        JsonNode port = pipeline.get("/drawn/picture/device?name=leaf01").at("/parts/0/ports/0");
        assertThat(port.get("state").asText()).isEqualTo("missing");
        assertThat(port.at("/expected/b/device").asText()).isEqualTo("gpu001");
        assertThat(pipeline.get("/drawn/picture/search?text=LEAF&limit=2").findValuesAsText("name"))
                .containsExactly("leaf01", "leaf02");
        assertThat(status("/drawn/picture/device?name=leaf99")).isEqualTo(404);
    }

    @Test
    void refusesWhatItCannotAnswerAndIsInOpenApi() {
        assertThat(status("/undrawn/picture")).isEqualTo(404);
        assertThat(status("/undrawn/picture/search")).isEqualTo(400);
        assertThat(status("/undrawn/picture/search?text=" + "x".repeat(257))).isEqualTo(400);
        assertThat(pipeline.send("GET", "/q/openapi", "").body()).contains("/{fabric}/picture/device");
    }

    private void awaitFirstHost(String presence) {
        Pipeline.await()
                .untilAsserted(() -> assertThat(pipeline.get("/drawn/picture")
                                .at("/sections/0/sections/0/hosts/0/presence")
                                .asText())
                        .isEqualTo(presence));
    }

    private int status(String path) {
        return pipeline.send("GET", path, "").statusCode();
    }
}
