package io.fabricwatch.core.explain;

import java.util.ArrayList;
import java.util.List;

/** A cable with one end in the wrong port: {@code observed} and {@code expected} share the other end. */
record Replug(Cable expected, Cable observed, Port anchor) {
    /** Where the plug is. */
    Port from() {
        return observed.far(anchor);
    }

    /** Where the plug belongs. */
    Port to() {
        return expected.far(anchor);
    }

    static List<Cable> expected(List<Replug> replugs) {
        List<Cable> cables = new ArrayList<>();
        for (Replug replug : replugs) {
            cables.add(replug.expected);
        }
        return cables;
    }

    static List<Cable> observed(List<Replug> replugs) {
        List<Cable> cables = new ArrayList<>();
        for (Replug replug : replugs) {
            cables.add(replug.observed);
        }
        return cables;
    }
}
