package io.fabricwatch.formats.hostprofile;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.Words;
import io.fabricwatch.core.hostlist.Hostlist;
import io.fabricwatch.core.ranks.HostProfile;
import io.fabricwatch.core.ranks.Job;
import io.fabricwatch.core.ranks.Protocol;
import io.fabricwatch.core.ranks.TopoType;
import io.fabricwatch.formats.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads one host profile, or a list of them, from YAML or JSON. */
public final class HostProfileReader {
    private static final int MAX_PROFILES = 64;
    private static final List<String> KEYS = List.of("hosts", "link", "topology", "gbps", "adapters");
    private static final Map<String, Protocol> LINKS =
            Map.of("nvlink", Protocol.NVLINK, "hccs", Protocol.HCCS, "pcie", Protocol.PCIE);
    private static final Map<String, TopoType> TOPOLOGIES = Map.of("mesh", TopoType.MESH_1D, "switched", TopoType.CLOS);
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private HostProfileReader() {}

    public static List<HostProfile> read(Source source) {
        JsonNode root = parse(source);
        int count = root.isArray() ? root.size() : 1;
        if (count < 1 || count > MAX_PROFILES) {
            throw source.error("must have between 1 and " + MAX_PROFILES + " profiles, not " + count);
        }
        List<HostProfile> profiles = new ArrayList<>();
        long hosts = 0;
        for (int i = 0; i < count; i++) {
            try {
                profiles.add(profile(root.isArray() ? root.get(i) : root));
            } catch (BadInputException bad) {
                throw source.error("profile " + (i + 1) + ": " + bad.getMessage());
            }
            hosts += profiles.get(i).hosts().size();
            if (hosts > Hostlist.MAX_NAMES) {
                throw source.error("names more than " + Hostlist.MAX_NAMES + " hosts");
            }
        }
        return profiles;
    }

    private static JsonNode parse(Source source) {
        try {
            return YAML.readTree(source.text());
        } catch (JsonProcessingException malformed) {
            JsonLocation at = malformed.getLocation();
            String cause = malformed
                    .getOriginalMessage()
                    .lines()
                    .filter(line -> !line.startsWith(" "))
                    .collect(Collectors.joining(", "));
            throw source.error(at == null ? 1 : at.getLineNr(), "not valid YAML: " + cause);
        }
    }

    private static HostProfile profile(JsonNode node) {
        if (!node.isObject()) {
            throw new BadInputException("expected the keys " + Words.list(KEYS, KEYS.size()));
        }
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
            if (!KEYS.contains(entry.getKey())) {
                throw new BadInputException(
                        "unknown key '" + entry.getKey() + "'; the keys are " + Words.list(KEYS, KEYS.size()));
            }
        }
        List<String> hosts = node.has("hosts") ? Hostlist.expand(String.join(",", words(node, "hosts"))) : List.of();
        List<String> adapters =
                node.has("adapters") ? Hostlist.expand(String.join(",", words(node, "adapters"))) : List.of();
        if (adapters.size() > Job.MAX_RANKS_PER_HOST) {
            throw new BadInputException("has more than " + Job.MAX_RANKS_PER_HOST + " adapters");
        }
        return new HostProfile(
                new HashSet<>(hosts),
                choice(node, "link", LINKS),
                node.has("topology") ? choice(node, "topology", TOPOLOGIES) : TopoType.MESH_1D,
                gbps(node.path("gbps")),
                adapters);
    }

    private static double gbps(JsonNode value) {
        double gbps = value.isBoolean() ? 0 : value.asDouble();
        if (!value.isMissingNode() && !(gbps > 0 && Double.isFinite(gbps))) {
            throw new BadInputException("gbps must be a number above 0, not " + value);
        }
        return gbps;
    }

    /** One string, or a list of them. */
    private static List<String> words(JsonNode profile, String key) {
        JsonNode value = profile.path(key);
        List<JsonNode> items = value.isArray() ? value.valueStream().toList() : List.of(value);
        if (items.isEmpty()
                || items.stream()
                        .anyMatch(item -> !item.isTextual() || item.asText().isBlank())) {
            throw new BadInputException(key + " must be a name or a list of names, not " + value);
        }
        return items.stream().map(JsonNode::asText).toList();
    }

    private static <T> T choice(JsonNode profile, String key, Map<String, T> choices) {
        JsonNode value = profile.path(key);
        T choice = choices.get(value.asText().strip().toLowerCase(Locale.ROOT));
        if (choice == null) {
            throw new BadInputException(key + " must be one of " + String.join(", ", new TreeSet<>(choices.keySet()))
                    + (value.isMissingNode() ? "" : ", not " + value));
        }
        return choice;
    }
}
