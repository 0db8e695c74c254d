package io.fabricwatch.events;

import io.fabricwatch.core.BadInputException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rule for a fabric's name, which makes it safe as a folder name, a URL segment and a metric label. */
public final class FabricName {
    private static final Pattern VALID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,62}");

    private FabricName() {}

    public static boolean isValid(@Nullable String name) {
        return name != null && VALID.matcher(name).matches();
    }

    /** Gives the name back, or throws {@link BadInputException}. */
    public static String check(@Nullable String name) {
        if (name == null || !isValid(name)) {
            throw new BadInputException("'" + shown(name) + "' is not a fabric name: use 1 to 63 letters, digits, dots,"
                    + " hyphens and underscores, starting with a letter or digit");
        }
        return name;
    }

    /** Any text that was given as a name, made short and printable. */
    public static String shown(@Nullable String name) {
        return name == null
                ? ""
                : name.substring(0, Math.min(name.length(), 80)).replaceAll("[^ -~]", "?");
    }
}
