package io.fabricwatch.core.ranks;

/**
 * The ranks that one host, leaf group, pod or fabric holds.
 *
 * @param id its position in the layer, whose instances are ordered by their lowest rank
 * @param name the host's name, or the group's name in the Slurm export
 * @param size how many ranks it has
 */
public record Instance(int id, String name, TopoType topoType, int size) {}
