package io.fabricwatch.core.match;

/** The evidence on which two nodes were matched. */
public enum Basis {
    GUID,
    NAME,
    /** The ports of its neighbours. */
    POSITION,
    /** The ports of its neighbours, which fit another node just as well. */
    TIE
}
