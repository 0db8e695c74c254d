package io.fabricwatch.core.ranks;

/** How the ranks of one instance are wired. */
public enum TopoType {
    /** Each to each, directly. */
    MESH_1D,
    /** Through switches. */
    CLOS
}
