package io.fabricwatch.formats.plan;

/** Finds the ports that one device's labels mean. */
interface Sockets {
    /** A port, or the reason why the label names none. */
    sealed interface Answer {}

    /** The node is a number of the fabric builder. */
    record Port(int node, int number) implements Answer {}

    record Lacking(String reason) implements Answer {}

    /** The label's fault lies in the HCA map, and is reported there. */
    record Reported() implements Answer {}

    Answer find(Label label);
}
