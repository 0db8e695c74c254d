package io.fabricwatch.core.explain;

import io.fabricwatch.core.deviation.Kind;
import java.util.List;

/**
 * A fault in terms of the two graphs, from which both its deviation and its acceptance follow.
 *
 * @param place what its id is made from; see {@link Places}
 * @param nodes the nodes that it is about: gone, new or changed in identity. Empty for a fault of cables
 */
record Finding(
        Kind kind,
        String place,
        String summary,
        String fix,
        List<Cable> expected,
        List<Cable> observed,
        List<Integer> nodes) {}
