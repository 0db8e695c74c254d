package io.fabricwatch.formats.namemap;

import io.fabricwatch.core.fabric.Guid;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.formats.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names that take the place of node descriptions. The file has lines of {@code 0xGUID "name"} and comments. */
public record NodeNameMap(Map<Guid, String> names) {
    public static final NodeNameMap EMPTY = new NodeNameMap(Map.of());

    public static NodeNameMap read(Source source) {
        Pattern entry =
                Pattern.compile("(?i)((?:0x)?[0-9a-f]{1,16})[\\h,;]++(?:\"([^\"]++)\"|([^\"#]++))[\\h,;]*+(?:#.*)?");
        Map<Guid, String> names = new HashMap<>();
        List<String> lines = source.text().lines().map(String::strip).toList();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            Matcher match = entry.matcher(line);
            if (!match.matches()) {
                throw source.error(number, "expected a GUID and a name, as in 0x0002c90300001234 \"leaf01\"");
            }
            Guid guid = Guid.parse(match.group(1)).orElseThrow();
            String name = (match.group(2) != null ? match.group(2) : match.group(3)).strip();
            String earlier = names.put(guid, name);
            if (earlier != null && !earlier.equals(name)) {
                throw source.error(number, guid + " is named \"" + name + "\" here and \"" + earlier + "\" above");
            }
        }
        return new NodeNameMap(names);
    }

    /** The node under the name that this map gives it, if any. It keeps the model that its own description gave. */
    public Node apply(Node node) {
        String name = names.get(node.guid());
        if (name == null) {
            return node;
        }
        Node named = node.describedAs(name);
        return named.model() != null ? named : named.withModel(node.model());
    }

    /** The file's text, in order of GUID. */
    public String write() {
        StringBuilder text = new StringBuilder();
        new TreeMap<>(names).forEach((guid, name) -> text.append(guid + " \"" + name.replace('"', '\'') + "\"\n"));
        return text.toString();
    }
}
