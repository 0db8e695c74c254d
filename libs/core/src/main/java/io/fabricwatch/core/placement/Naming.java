package io.fabricwatch.core.placement;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.hierarchy.HostRules;
import io.fabricwatch.core.hostlist.Hostlist;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** How the fabric's host names become the scheduler's, and which adapters carry its jobs. */
public final class Naming implements HostRules {
    private final boolean stripDomain;
    private final List<Rename> renames = new ArrayList<>();
    private final List<Pattern> adapters = new ArrayList<>();

    private record Rename(Pattern pattern, String replacement) {}

    /**
     * Checks the rules.
     *
     * @param stripDomain cut each name at its first dot, before any renaming
     * @param renames {@code REGEX=REPLACEMENT}; the first that matches a whole name is used
     * @param adapters a hostlist of adapter names in which {@code *} is any text; empty for all
     */
    public Naming(boolean stripDomain, List<String> renames, String adapters) {
        this.stripDomain = stripDomain;
        for (String rule : renames) {
            this.renames.add(parse(rule));
        }
        List<String> wanted = Hostlist.expand(adapters);
        if (wanted.size() > 256) {
            throw new BadInputException("more than 256 adapter names were given, which is the limit");
        }
        for (String name : wanted) {
            this.adapters.add(Pattern.compile(Pattern.quote(name).replace("*", "\\E.*\\Q"), Pattern.CASE_INSENSITIVE));
        }
    }

    @Override
    public String rename(String host) {
        String name = stripDomain ? withoutDomain(host) : host;
        for (Rename rule : renames) {
            Matcher match = rule.pattern().matcher(name);
            if (match.matches()) {
                return replace(match, rule);
            }
        }
        return name;
    }

    @Override
    public boolean counts(Node adapter) {
        for (int i = 0; i < adapters.size(); i++) {
            if (adapter.part() != null
                    && adapters.get(i).matcher(adapter.part()).matches()) {
                return true;
            }
        }
        return adapters.isEmpty();
    }

    static String withoutDomain(String host) {
        int dot = host.indexOf('.');
        return dot < 0 ? host : host.substring(0, dot);
    }

    private static String replace(Matcher match, Rename rule) {
        try {
            StringBuilder name = new StringBuilder();
            match.appendReplacement(name, rule.replacement());
            return name.toString();
        } catch (IllegalArgumentException | IndexOutOfBoundsException bad) {
            throw new BadInputException(
                    "bad rename rule '" + rule.pattern() + "=" + rule.replacement() + "': " + bad.getMessage(), bad);
        }
    }

    private static Rename parse(String rule) {
        int equals = rule.lastIndexOf('=');
        if (equals < 1) {
            throw new BadInputException("bad rename rule '" + rule + "': expected REGEX=NAME, as in (.*)-ib=$1");
        }
        try {
            return new Rename(
                    Pattern.compile(rule.substring(0, equals), Pattern.CASE_INSENSITIVE), rule.substring(equals + 1));
        } catch (PatternSyntaxException bad) {
            throw new BadInputException("bad rename rule '" + rule + "': " + bad.getDescription(), bad);
        }
    }
}
