package io.fabricwatch.formats.ibnl;

import io.fabricwatch.core.fabric.Rate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A product with its boards put together.
 *
 * @param chips the number of ports of each chip
 * @param sockets by their labels in upper case
 */
public record Model(
        String name,
        String file,
        boolean isHost,
        Map<String, Integer> chips,
        List<Wire> wires,
        Map<String, Pin> sockets) {
    /** A port of a chip. */
    public record Pin(String chip, int port) {}

    /** A link inside the chassis. */
    public record Wire(Pin a, Pin b, Rate rate) {}

    /** The port behind a label of the panel. */
    public @Nullable Pin socket(String label) {
        return sockets.get(label.toUpperCase(Locale.ROOT));
    }

    public boolean hasSocketAt(Pin pin) {
        return sockets.containsValue(pin);
    }
}
