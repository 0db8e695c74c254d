package io.fabricwatch.core.explain;

import io.fabricwatch.core.fabric.Rate;

/** A link of the master or of the scan. Between a switch and an adapter, {@code a} is the switch. */
record Cable(Port a, Port b, Rate rate, boolean internal) {
    /** The other end than this one. */
    Port far(Port near) {
        return a.equals(near) ? b : a;
    }

    boolean has(Port port) {
        return a.equals(port) || b.equals(port);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cable cable && cable.a.equals(a) && cable.b.equals(b);
    }

    @Override
    public int hashCode() {
        return a.hashCode();
    }
}
