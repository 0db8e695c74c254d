package io.fabricwatch.core.match;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Guid;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.fabric.Panel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Matches nodes that are the same piece of hardware. */
final class ByGuid {
    private ByGuid() {}

    static void match(Matching matching) {
        Fabric master = matching.master();
        Fabric current = matching.current();
        for (int m = 0, c = 0; m < master.nodeCount() && c < current.nodeCount(); ) {
            int order = Long.compareUnsigned(master.guidValue(m), current.guidValue(c));
            if (order == 0 && master.guidValue(m) != 0) {
                matching.pair(m, c, Basis.GUID);
            }
            m += order <= 0 ? 1 : 0;
            c += order >= 0 ? 1 : 0;
        }
        matchAliases(matching);
    }

    private static void matchAliases(Matching matching) {
        Map<Guid, Integer> masters = new HashMap<>();
        for (int m = 0; m < matching.master().nodeCount(); m++) {
            if (matching.currentOf(m) == NONE && matching.master().guidValue(m) != 0) {
                for (Guid alias : aliases(matching.master(), m)) {
                    masters.put(alias, m);
                }
            }
        }
        for (int c = 0; c < matching.current().nodeCount() && !masters.isEmpty(); c++) {
            if (matching.masterOf(c) == NONE) {
                for (Guid alias : aliases(matching.current(), c)) {
                    Integer m = masters.get(alias);
                    if (m != null) {
                        matching.pair(m, c, Basis.GUID);
                    }
                }
            }
        }
    }

    /**
     * Some layouts give an adapter's port GUIDs and not its own. An XDR switch takes the GUID of the lowest chip that
     * is up, so only its system GUID lasts.
     */
    private static List<Guid> aliases(Fabric fabric, int number) {
        Node node = fabric.node(number);
        List<Guid> aliases = new ArrayList<>(List.of(node.guid()));
        if (Panel.of(node) == Panel.XDR) {
            aliases.add(node.systemGuid());
        }
        for (int slot = fabric.firstSlot(number); !node.isSwitch() && slot < fabric.endSlot(number); slot++) {
            aliases.add(fabric.portGuid(slot));
        }
        aliases.removeAll(List.of(Guid.NONE));
        return aliases;
    }
}
