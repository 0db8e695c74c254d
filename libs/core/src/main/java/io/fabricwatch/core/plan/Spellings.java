package io.fabricwatch.core.plan;

import java.util.regex.Pattern;

/** The spellings of a {@link HostLabel}. */
final class Spellings {
    private static final String NUMBER = "0?([1-9]\\d?)";

    static final Pattern ORDINAL = Pattern.compile("(?i)(?:p|port ?|hca ?|u)?" + NUMBER + "(?:[.,]0+)?");
    static final Pattern UNIT = Pattern.compile("(?i)u" + NUMBER + " ?/ ?p" + NUMBER);
    static final Pattern NAMED =
            Pattern.compile("(?i)([a-z][\\w. /-]*?|0x\\p{XDigit}{16})(?:(?:[/:]p?| port ?| p)" + NUMBER + ")?");

    private Spellings() {}
}
