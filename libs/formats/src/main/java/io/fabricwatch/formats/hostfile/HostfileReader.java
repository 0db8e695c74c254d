package io.fabricwatch.formats.hostfile;

import io.fabricwatch.core.ranks.Job;
import io.fabricwatch.formats.Source;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the hostfiles of Open MPI ({@code host slots=8}), MPICH ({@code host:8}) and PBS (a line for each rank). */
public final class HostfileReader {
    private static final Pattern HOST = Pattern.compile("(?:[^@]*@)?([A-Za-z0-9][\\w.-]*)(?::([^:]*)(?::.*)?)?");
    private static final Pattern BLANKS = Pattern.compile("\\h+");
    private static final Pattern EQUALS = Pattern.compile(" ?= ?");
    private static final Set<String> SLOTS = Set.of("slots", "slot", "cpu", "count");
    private static final Set<String> MOST_SLOTS = Set.of("max_slots", "max-slots", "slots_max", "slots-max");
    private static final Set<String> IGNORED = Set.of("ifhn", "binding", "user", "username", "port");

    private HostfileReader() {}

    /**
     * Ranks are numbered host by host, and the lines of one host add up.
     *
     * @param ranksPerHost replaces the file's counts; null to keep them, with 1 for a line that has none
     */
    public static Job read(Source source, @Nullable Integer ranksPerHost) {
        Map<String, String> spellings = new HashMap<>();
        Map<String, Integer> counts = new LinkedHashMap<>();
        Iterator<String> lines = source.text().lines().iterator();
        long total = 0;
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            int comment = line.indexOf('#');
            String text = BLANKS.matcher(comment < 0 ? line : line.substring(0, comment))
                    .replaceAll(" ")
                    .strip();
            if (text.isEmpty()) {
                continue;
            }
            List<String> words = List.of(EQUALS.matcher(text).replaceAll("=").split(" ", -1));
            Matcher host = HOST.matcher(words.get(0));
            if (!host.matches()) {
                throw source.error(number, "expected a host name at the start of the line");
            }
            int slots = slots(source, number, host.group(2), words.subList(1, words.size()));
            String name = spellings.computeIfAbsent(host.group(1).toLowerCase(Locale.ROOT), first -> host.group(1));
            counts.merge(name, slots, Integer::sum);
            total += ranksPerHost == null ? slots : 1;
            if (total > Job.MAX_RANKS) {
                throw source.error(number, "passes the limit of " + Job.MAX_RANKS + " ranks");
            }
        }
        if (counts.isEmpty()) {
            throw source.error("lists no host");
        }
        return ranksPerHost == null ? Job.of(counts) : Job.of(List.copyOf(counts.keySet()), ranksPerHost);
    }

    private static int slots(Source source, int line, @Nullable String afterColon, List<String> settings) {
        String slots = afterColon;
        String most = "1";
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            String key = setting.substring(0, Math.max(0, equals)).toLowerCase(Locale.ROOT);
            if (SLOTS.contains(key)) {
                slots = setting.substring(equals + 1);
            } else if (MOST_SLOTS.contains(key)) {
                most = setting.substring(equals + 1);
            } else if (!IGNORED.contains(key)) {
                throw source.error(line, "expected slots=N after the host, not '" + setting + "'");
            }
        }
        String count = slots == null ? most : slots;
        int number = count.matches("[0-9]{1,9}") ? Integer.parseInt(count) : 0;
        if (number < 1 || number > Job.MAX_RANKS_PER_HOST) {
            throw source.error(line, "'" + count + "' is not a number of slots from 1 to " + Job.MAX_RANKS_PER_HOST);
        }
        return number;
    }
}
