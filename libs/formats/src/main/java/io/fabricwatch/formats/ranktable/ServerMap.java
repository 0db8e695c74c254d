package io.fabricwatch.formats.ranktable;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.formats.Source;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the host name of each server id of a rank table. */
public final class ServerMap {
    private static final Pattern SEPARATOR = Pattern.compile("[\\h,;=\"]+");

    private ServerMap() {}

    /** A JSON object, or lines of an id and a name. Further words are ignored, so an {@code /etc/hosts} will do. */
    public static Map<String, String> read(Source source) {
        String text = source.text();
        Map<String, String> hosts = new HashMap<>();
        if (text.stripLeading().startsWith("{")) {
            for (Map.Entry<String, JsonNode> entry :
                    RankTableReader.parse(source).properties()) {
                if (!entry.getValue().isTextual()) {
                    throw source.error("the host of " + entry.getKey() + " is not a string");
                }
                hosts.put(entry.getKey().strip(), entry.getValue().asText().strip());
            }
            return hosts;
        }
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            List<String> words = SEPARATOR
                    .splitAsStream(lines.next())
                    .filter(word -> !word.isEmpty())
                    .takeWhile(word -> !word.startsWith("#"))
                    .toList();
            if (words.size() == 1) {
                throw source.error(number, "expected a server id and a host name");
            }
            if (!words.isEmpty()) {
                // As in /etc/hosts, the first line for an address gives its name.
                hosts.putIfAbsent(words.get(0), words.get(1));
            }
        }
        return hosts;
    }
}
