package io.fabricwatch.formats.ranktable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabricwatch.core.ranks.Job;
import io.fabricwatch.core.ranks.Job.Seat;
import io.fabricwatch.formats.Source;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RankTableReaderTest {
    private static final String TABLE = """
            {"version": "1.0", "server_list": [
              {"server_id": "10.0.0.1", "device": [
                {"device_id": "4", "rank_id": "2", "device_ip": "x"}, {"device_id": 5, "rank_id": 0}]},
              {"server_id": "gpu2", "device": [{"device_id": 0, "rank_id": "1"}]}]}
            """;

    @Test
    void ranksMayInterleaveAndNumbersMayBeStrings() {
        assertThat(read(TABLE).seats()).containsExactly(new Seat("gpu1", 5), new Seat("gpu2", 0), new Seat("gpu1", 4));
    }

    @Test
    void theMapMayBeJsonCsvOrAHostsFile() {
        for (String text :
                List.of("{\"10.0.0.1\": \"gpu1\"}", "id;host\r\n\"10.0.0.1\";gpu1", "# hosts\n10.0.0.1\tgpu1 alias")) {
            assertThat(ServerMap.read(Source.of("map", text))).containsEntry("10.0.0.1", "gpu1");
        }
        assertThatThrownBy(() -> ServerMap.read(Source.of("map", "a b\nc")))
                .hasMessageStartingWith("map:2: expected a server id");
    }

    @Test
    void errorsNameThePlace() {
        assertThatThrownBy(() -> read(TABLE.replace("\"2\"", "7"))).hasMessageContaining("no device has rank_id 2");
        assertThatThrownBy(() -> read(TABLE.replace("\"2\"", "1")))
                .hasMessage("t: server_list[1].device[0].rank_id: rank 1 is already on gpu1");
        assertThatThrownBy(() -> read(TABLE.replace("\"4\"", "5")))
                .hasMessageContaining("device 5 of gpu1 is listed twice");
        assertThatThrownBy(() -> read(TABLE.replace("\"2\"", "1.5")))
                .hasMessageContaining("server_list[0].device[0].rank_id must be a whole number");
        assertThatThrownBy(() -> read(TABLE.replace("\"gpu2\"", "null")))
                .hasMessage("t: server_list[1].server_id is missing");
        assertThatThrownBy(() -> read("")).hasMessageContaining("server_list must be a list");
        assertThatThrownBy(() -> read("{\n]")).hasMessageStartingWith("t:2: not valid JSON");
    }

    private static Job read(String text) {
        return RankTableReader.read(Source.of("t", text), Map.of("10.0.0.1", "gpu1"));
    }
}
