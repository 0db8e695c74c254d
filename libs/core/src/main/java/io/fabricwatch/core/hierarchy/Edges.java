package io.fabricwatch.core.hierarchy;

import java.util.Arrays;

/** For each row (a host, a group or a switch), the switches that it is cabled to and the number of cables to each. */
final class Edges {
    private final int[] lastEdgeTo;
    private int[] starts = new int[16];
    private int[] targets = new int[64];
    private int[] weights = new int[64];
    private int rows;
    private int size;

    Edges(int targetCount) {
        lastEdgeTo = new int[targetCount];
        Arrays.fill(lastEdgeTo, -1);
    }

    /** Adds cables to the row being filled. */
    void add(int target, int weight) {
        if (lastEdgeTo[target] >= starts[rows]) {
            weights[lastEdgeTo[target]] += weight;
            return;
        }
        if (size == targets.length) {
            targets = Arrays.copyOf(targets, size * 2 + 1);
            weights = Arrays.copyOf(weights, size * 2 + 1);
        }
        lastEdgeTo[target] = size;
        targets[size] = target;
        weights[size++] = weight;
    }

    void endRow() {
        if (++rows == starts.length) {
            starts = Arrays.copyOf(starts, rows * 2);
        }
        starts[rows] = size;
    }

    int rows() {
        return rows;
    }

    int targetCount() {
        return lastEdgeTo.length;
    }

    int start(int row) {
        return starts[row];
    }

    int end(int row) {
        return starts[row + 1];
    }

    int degree(int row) {
        return starts[row + 1] - starts[row];
    }

    int target(int edge) {
        return targets[edge];
    }

    int weight(int edge) {
        return weights[edge];
    }

    int total(int row) {
        int total = 0;
        for (int edge = starts[row]; edge < starts[row + 1]; edge++) {
            total += weights[edge];
        }
        return total;
    }

    /** The same cables seen from the targets. */
    Edges transposed() {
        Edges turned = new Edges(rows);
        turned.rows = targetCount();
        turned.size = size;
        turned.starts = new int[turned.rows + 1];
        turned.targets = new int[size];
        turned.weights = new int[size];
        for (int edge = 0; edge < size; edge++) {
            turned.starts[targets[edge] + 1]++;
        }
        for (int row = 0; row < turned.rows; row++) {
            turned.starts[row + 1] += turned.starts[row];
        }
        int[] next = turned.starts.clone();
        for (int row = 0; row < rows; row++) {
            for (int edge = starts[row]; edge < starts[row + 1]; edge++) {
                int place = next[targets[edge]]++;
                turned.targets[place] = row;
                turned.weights[place] = weights[edge];
            }
        }
        return turned;
    }
}
