package io.fabricwatch.formats.slurm;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.placement.Switch;
import io.fabricwatch.core.placement.Topology;
import io.fabricwatch.formats.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a topology file as Slurm does. Only its syntax is checked here; see {@link Topology#fatalErrors}. */
public final class TopologyReader {
    private static final Pattern SETTING = Pattern.compile("\\G\\s*+(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|(\\S*+))");
    private static final Set<String> KEYS =
            Set.of("switchname", "blockname", "nodes", "switches", "linkspeed", "blocksizes");

    private final Hostlists hostlists = new Hostlists();
    private final List<Switch> switches = new ArrayList<>();
    private final List<Switch> blocks = new ArrayList<>();
    private final List<Integer> sizes = new ArrayList<>();

    private TopologyReader() {}

    /** A topology.conf, or the default topology of a topology.yaml. */
    public static Topology read(Source source) {
        List<String> lines = Hostlists.lines(source);
        if (lines.stream().filter(line -> !line.isEmpty()).limit(1).anyMatch(line -> line.startsWith("-"))) {
            return TopologyYaml.read(source);
        }
        TopologyReader reader = new TopologyReader();
        StringBuilder joined = new StringBuilder();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            boolean continued = line.endsWith("\\");
            joined.append(line, 0, line.length() - (continued ? 1 : 0));
            if (!continued || number == lines.size()) {
                try {
                    reader.add(settings(joined.toString().strip()));
                } catch (BadInputException bad) {
                    throw source.error(number, String.valueOf(bad.getMessage()));
                }
                joined.setLength(0);
            }
        }
        if (reader.switches.isEmpty() == reader.blocks.isEmpty()) {
            throw source.error("expected either SwitchName or BlockName lines, and found "
                    + (reader.blocks.isEmpty() ? "neither" : "both"));
        }
        return reader.blocks.isEmpty()
                ? Topology.tree(reader.switches)
                : new Topology(reader.blocks, true, reader.sizes);
    }

    private static Map<String, String> settings(String line) {
        Map<String, String> settings = new HashMap<>();
        Matcher match = SETTING.matcher(line);
        int end = 0;
        while (match.find()) {
            String key = match.group(1).toLowerCase(Locale.ROOT);
            if (!KEYS.contains(key)) {
                throw new BadInputException("Slurm has no setting " + match.group(1) + " in this file");
            }
            settings.put(key, match.group(2) != null ? match.group(2) : match.group(3));
            end = match.end();
        }
        if (end < line.length()) {
            throw new BadInputException(
                    line.toLowerCase(Locale.ROOT).startsWith("include")
                            ? "Include is not followed; join the files first"
                            : "expected settings as in SwitchName=leaf01 Nodes=gpu[01-16], with no blank in a list");
        }
        return settings;
    }

    private void add(Map<String, String> settings) {
        String name = settings.getOrDefault("switchname", settings.get("blockname"));
        String blockSizes = settings.get("blocksizes");
        if (name != null) {
            Switch line = new Switch(
                    name,
                    hostlists.expand(settings.getOrDefault("switches", "")),
                    hostlists.expand(settings.getOrDefault("nodes", "")));
            (settings.containsKey("switchname") ? switches : blocks).add(line);
        } else if (blockSizes != null) {
            for (String size : blockSizes.split(",", -1)) {
                if (!size.matches("[1-9][0-9]{0,8}")) {
                    throw new BadInputException("BlockSizes takes numbers with commas between them");
                }
                sizes.add(Integer.valueOf(size));
            }
        } else if (!settings.isEmpty()) {
            throw new BadInputException("the line has no SwitchName or BlockName");
        }
    }
}
