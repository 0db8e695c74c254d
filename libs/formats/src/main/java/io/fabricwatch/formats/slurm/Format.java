package io.fabricwatch.formats.slurm;

import io.fabricwatch.core.BadInputException;
import java.util.List;

/** The files that a placement can be written as. */
public enum Format {
    TREE("tree", "topology.conf"),
    BLOCK("block", "topology.conf"),
    YAML_TREE("yaml-tree", "topology.yaml"),
    YAML_BLOCK("yaml-block", "topology.yaml"),
    YAML("yaml", "topology.yaml"),
    KUBERNETES("kubernetes", "kubernetes.yaml"),
    HOSTFILE("hostfile", "hostfile");

    private final String word;
    private final String fileName;

    Format(String word, String fileName) {
        this.word = word;
        this.fileName = fileName;
    }

    public static Format named(String word) {
        for (Format format : values()) {
            if (format.word.equalsIgnoreCase(word.strip())) {
                return format;
            }
        }
        throw new BadInputException("there is no format '" + word + "'; choose from " + List.of(values()));
    }

    /** The name of the file, which some formats share. */
    public String fileName() {
        return fileName;
    }

    /** Whether Slurm reads it, and {@link TopologyReader} too. */
    public boolean isSlurm() {
        return this != KUBERNETES && this != HOSTFILE;
    }

    @Override
    public String toString() {
        return word;
    }
}
