package io.fabricwatch.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

/** The ranks command as a Slurm prolog runs it. */
class PrologIT {
    private final Pipeline pipeline = Pipeline.shared();

    @Test
    void aDeviationRefusesItsOwnHostsUntilItIsSilenced() {
        pipeline.publish("prolog", CommunicatorsIT.CLEAN);
        awaitStatus("prolog", "gpu[001-002]", 0);

        pipeline.publish("prolog", CommunicatorsIT.degraded());
        assertThat(awaitStatus("prolog", "gpu[001-002]", 1)
                        .at("/deviations/0/kind")
                        .asText())
                .isEqualTo("link_degraded");
        assertThat(awaitStatus("prolog", "gpu[002-003]", 0)
                        .at("/deviations/0/scope")
                        .asText())
                .isEqualTo("neighbour");
        assertThat(awaitStatus("prolog", "gpu[005-006]", 0).get("deviations")).isEmpty();

        pipeline.send(
                "POST", "/prolog/silences", "{\"hosts\": \"gpu001\", \"duration\": \"1h\", \"comment\": \"known\"}");
        assertThat(awaitStatus("prolog", "gpu[001-002]", 0)
                        .at("/deviations/0/silenced")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void missingOrStaleDataNeverClearsAJob() {
        assertThat(prolog("prolog-stale", "gpu001").status()).isEqualTo(3);
        pipeline.publish("prolog-stale", CommunicatorsIT.CLEAN);
        awaitStatus("prolog-stale", "gpu001", 0);
        assertThat(pipeline.cli(
                                "settings",
                                "--fabric",
                                "prolog-stale",
                                "--polling-interval",
                                "2s",
                                "--stale-after",
                                "1")
                        .status())
                .isZero();
        assertThat(awaitStatus("prolog-stale", "gpu001", 3).get("reason").asText())
                .contains("no good snapshot");
    }

    private JsonNode awaitStatus(String fabric, String hosts, int status) {
        return Pipeline.await()
                .until(() -> prolog(fabric, hosts), result -> result.status() == status)
                .json();
    }

    private Pipeline.Result prolog(String fabric, String hosts) {
        return pipeline.cli("ranks", "--fabric", fabric, "--hosts", hosts, "--json");
    }
}
