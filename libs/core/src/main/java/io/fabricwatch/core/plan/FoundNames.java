package io.fabricwatch.core.plan;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Guid;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.match.Basis;
import io.fabricwatch.core.match.Matching;
import java.util.Map;
import java.util.TreeMap;

/** The names that a master gives to scanned nodes that have none, as the entries of a node-name map. */
public final class FoundNames {
    private FoundNames() {}

    /**
     * Leaves out the nodes whose position fits two names equally well.
     *
     * @param scanned the matching's current fabric before its planes were folded, as each plane needs an entry
     */
    public static Map<Guid, String> of(Matching matching, Fabric scanned) {
        Map<Guid, String> names = new TreeMap<>();
        for (int node = 0; node < matching.master().nodeCount(); node++) {
            Node planned = matching.master().node(node);
            int match = matching.currentOf(node);
            if (match == NONE || planned.name() == null || matching.basis(node) == Basis.TIE) {
                continue;
            }
            Node seen = matching.current().node(match);
            int first = scanned.find(seen.guid());
            if (seen.name() != null || first == NONE) {
                continue;
            }
            int[] chips = scanned.devices().nodes(scanned.devices().of(first));
            if (chips.length
                    > matching.current()
                            .devices()
                            .size(matching.current().devices().of(match))) {
                for (int plane = 0; plane < chips.length; plane++) {
                    names.put(scanned.node(chips[plane]).guid(), planned.name() + "/U" + (plane + 1));
                }
            } else {
                String part = planned.part() == null ? "" : (planned.isAdapter() ? " " : "/") + planned.part();
                names.put(seen.guid(), planned.name() + part);
            }
        }
        return names;
    }
}
