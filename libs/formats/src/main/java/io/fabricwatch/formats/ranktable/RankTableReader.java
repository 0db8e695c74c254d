package io.fabricwatch.formats.ranktable;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.fabricwatch.core.ranks.Job;
import io.fabricwatch.core.ranks.Job.Seat;
import io.fabricwatch.formats.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads {@code {"server_list": [{"server_id", "device": [{"device_id", "rank_id"}]}]}}. Other keys are ignored. */
public final class RankTableReader {
    private static final int MAX_BYTES = 64 << 20;
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final Source source;
    private final Map<Integer, Seat> seats = new HashMap<>();
    private final Set<Seat> taken = new HashSet<>();

    private RankTableReader(Source source) {
        this.source = source;
    }

    /** A server id that {@code hosts} lacks is taken for the host's name. Ranks must run from 0 without a gap. */
    public static Job read(Source source, Map<String, String> hosts) {
        return new RankTableReader(source).read(hosts);
    }

    static JsonNode parse(Source source) {
        byte[] bytes = source.head(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw source.error("is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
        try {
            return JSON.readTree(bytes);
        } catch (JsonProcessingException malformed) {
            JsonLocation at = malformed.getLocation();
            throw source.error(at == null ? 1 : at.getLineNr(), "not valid JSON: " + malformed.getOriginalMessage());
        } catch (IOException failure) {
            throw source.unreadable(failure);
        }
    }

    private Job read(Map<String, String> hosts) {
        JsonNode servers = list(parse(source), "", "server_list");
        for (int i = 0; i < servers.size(); i++) {
            String where = "server_list[" + i + "].";
            JsonNode idNode = servers.get(i).path("server_id");
            String id = idNode.isNull() ? "" : idNode.asText().strip();
            if (id.isEmpty()) {
                throw source.error(where + "server_id is missing");
            }
            JsonNode devices = list(servers.get(i), where, "device");
            for (int j = 0; j < devices.size(); j++) {
                seat(hosts.getOrDefault(id, id), devices.get(j), where + "device[" + j + "].");
            }
        }
        List<Seat> ordered = new ArrayList<>();
        for (int rank = 0; rank < seats.size(); rank++) {
            Seat seat = seats.get(rank);
            if (seat == null) {
                throw source.error("no device has rank_id " + rank + "; ranks run from 0 without a gap");
            }
            ordered.add(seat);
        }
        return new Job(ordered);
    }

    private void seat(String host, JsonNode device, String where) {
        Seat seat = new Seat(host, number(device, where, "device_id", Job.MAX_RANKS_PER_HOST));
        int rank = number(device, where, "rank_id", Job.MAX_RANKS);
        if (!taken.add(seat)) {
            throw source.error(where + "device_id: device " + seat.device() + " of " + host + " is listed twice");
        }
        Seat earlier = seats.put(rank, seat);
        if (earlier != null) {
            throw source.error(where + "rank_id: rank " + rank + " is already on " + earlier.host());
        }
    }

    private JsonNode list(JsonNode parent, String where, String key) {
        JsonNode list = parent.path(key);
        if (!list.isArray() || list.isEmpty()) {
            throw source.error(where + key + " must be a list with at least one entry");
        }
        return list;
    }

    private int number(JsonNode parent, String where, String key, int limit) {
        JsonNode value = parent.path(key);
        String text = value.canConvertToExactIntegral() && value.canConvertToInt()
                ? Integer.toString(value.intValue())
                : value.asText().strip();
        if (!NUMBER.matcher(text).matches() || Integer.parseInt(text) >= limit) {
            throw source.error(where
                    + key
                    + (value.isMissingNode()
                            ? " is missing"
                            : " must be a whole number from 0 to " + (limit - 1) + ", not " + value));
        }
        return Integer.parseInt(text);
    }
}
