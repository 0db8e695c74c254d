package io.fabricwatch.standalone;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.events.Json;
import io.fabricwatch.events.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The sample of what one release stored. It is never edited: users have the same in their databases and topics. */
record Release(Path folder) {
    static final Path ALL = Path.of("src/test/releases").toAbsolutePath();
    static final Release FIRST = new Release(ALL.resolve("0.1.0"));

    static List<Release> all() throws IOException {
        try (Stream<Path> folders = Files.list(ALL)) {
            return folders.filter(Files::isDirectory).sorted().map(Release::new).toList();
        }
    }

    Path backup() {
        return folder.resolve("backup.zip");
    }

    /** An object of routes, each with what the release answered from the database in {@link #backup}. */
    Path answers() {
        return folder.resolve("answers.json");
    }

    /** A list of key, headers and value, the last in Base64. */
    Path records(Topic topic) {
        return folder.resolve(topic.topicName() + ".json");
    }

    /** The first record of a topic. */
    byte[] value(Topic topic) throws IOException {
        return read(records(topic)).get(0).path("value").binaryValue();
    }

    static JsonNode read(Path file) throws IOException {
        return Json.MAPPER.readTree(file.toFile());
    }

    /** Whether nothing of the old answer is lost. A later release may add members and items. */
    static boolean holds(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            return then.properties().stream().allMatch(member -> holds(now.path(member.getKey()), member.getValue()));
        }
        if (then.isArray()) {
            return now.isArray()
                    && then.valueStream().allMatch(old -> now.valueStream().anyMatch(item -> holds(item, old)));
        }
        return now.equals(then);
    }
}
