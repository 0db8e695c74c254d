package io.fabricwatch.compare.history;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.End;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys by which the history of a device, or of the cable in one of its ports, is found. */
public final class Place {
    private Place() {}

    /**
     * The key to look for.
     *
     * @param device a name in any letter case, or a node GUID
     * @param port a port's number or label, or an adapter's name
     */
    public static @Nullable String key(@Nullable String device, @Nullable String port) {
        if (device == null && port != null) {
            throw new BadInputException("a port needs its device");
        }
        return device == null ? null : normal(port == null ? device : device + "\t" + port);
    }

    static String[] keysOf(Deviation deviation) {
        return deviation.ends().flatMap(Place::keysOf).distinct().toArray(String[]::new);
    }

    private static Stream<String> keysOf(End end) {
        Stream<String> ports = Stream.of(Integer.toString(end.port()), end.label(), end.adapter())
                .filter(Objects::nonNull)
                .map(port -> end.device() + "\t" + port);
        Stream<String> others = Stream.of(end.device(), end.node() + "\t" + end.port());
        Stream<String> guids = end.guid().isKnown()
                ? Stream.of(end.guid().toString(), end.guid() + "\t" + end.port())
                : Stream.empty();
        return Stream.concat(ports, Stream.concat(others, guids)).map(Place::normal);
    }

    /** PostgreSQL's text cannot hold a NUL. */
    static String normal(String key) {
        return key.toLowerCase(Locale.ROOT).replace('\0', ' ');
    }
}
