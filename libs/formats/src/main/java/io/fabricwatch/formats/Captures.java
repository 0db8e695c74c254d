package io.fabricwatch.formats;

import io.fabricwatch.core.fabric.Capture;
import io.fabricwatch.formats.ibnetdiscover.IbnetdiscoverReader;
import io.fabricwatch.formats.namemap.NodeNameMap;

/** Reads a scan of a live fabric, whichever tool wrote it. */
public final class Captures {
    private Captures() {}

    /** Throws {@code BadInputException} for an empty, failed or malformed scan. An incomplete one is returned. */
    public static Capture read(Source source, NodeNameMap names) {
        return IbnetdiscoverReader.read(source, names);
    }

    public static Capture read(Source source) {
        return read(source, NodeNameMap.EMPTY);
    }
}
