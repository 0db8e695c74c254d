package io.fabricwatch.core.plan;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a plan calls a port of a host. */
public sealed interface HostLabel {
    /** What the HCA map knows this label by. Spellings of one label have one key. */
    String key();

    /** {@code 2}, {@code P2}, {@code HCA 2}: the host's second cabled adapter. */
    record Ordinal(int number) implements HostLabel {
        @Override
        public String key() {
            return "U1/P" + number;
        }
    }

    /** {@code U1/P2}: a second cabled adapter in a workbook, and the second port of a model's first chip elsewhere. */
    record Unit(int unit, int port) implements HostLabel {
        @Override
        public String key() {
            return port == 1 ? "U1/P" + unit : "U" + unit + "/P" + port;
        }
    }

    /** {@code mlx5_3}, {@code mlx5_3/P2}, or a site's own name for a socket. */
    record Named(String adapter, int port) implements HostLabel {
        private static final Pattern LINUX =
                Pattern.compile("(?i)mlx\\d+_\\w+|ib\\w+|(?:qib|mthca|ipath|hfi1_|hca-)\\d+|hca|0x\\p{XDigit}{16}");

        /** Whether this is a name that drivers give. */
        public boolean isLinuxName() {
            return LINUX.matcher(adapter).matches();
        }

        @Override
        public String key() {
            return adapter.toLowerCase(Locale.ROOT) + (port == 1 ? "" : "/P" + port);
        }
    }

    /** Null for text that is no label of any host. */
    static @Nullable HostLabel parse(String text) {
        Matcher match = Spellings.ORDINAL.matcher(text);
        if (match.matches()) {
            return new Ordinal(Integer.parseInt(match.group(1)));
        }
        if (match.usePattern(Spellings.UNIT).matches()) {
            return new Unit(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
        }
        return match.usePattern(Spellings.NAMED).matches()
                ? new Named(match.group(1), match.group(2) == null ? 1 : Integer.parseInt(match.group(2)))
                : null;
    }
}
