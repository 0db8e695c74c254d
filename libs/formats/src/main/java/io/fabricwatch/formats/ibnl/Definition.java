package io.fabricwatch.formats.ibnl;

import io.fabricwatch.core.fabric.Rate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SYSTEM or TOPSYSTEM as its file gives it. */
record Definition(List<String> names, boolean isTop, List<Part> parts) {
    /**
     * A NODE, or a SUBSYSTEM.
     *
     * @param system what a subsystem is an instance of; null for a node
     * @param ports of a node
     */
    record Part(
            String name,
            @Nullable String system,
            boolean isSwitch,
            int ports,
            List<Connection> connections,
            int line) {}

    /** @param part null where the port leads out of the system, under the label {@code to} */
    record Connection(String port, Rate rate, @Nullable String part, String to, int line) {}
}
