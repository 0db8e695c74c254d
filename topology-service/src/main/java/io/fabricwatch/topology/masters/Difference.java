package io.fabricwatch.topology.masters;

import io.fabricwatch.core.compare.Comparison;
import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.events.DeviationJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one graph deviates from another.
 *
 * @param count of all the deviations, of which only the first are listed
 * @param undecided why the two graphs cannot be told apart or matched, if so
 */
public record Difference(
        int count,
        List<DeviationJson> deviations,
        List<String> notes,
        @Nullable String undecided) {
    private static final int MOST_DEVIATIONS = 1000;
    private static final int MOST_LINKS = 256;

    static Difference of(String fabric, Fabric expected, Fabric observed) {
        Comparison comparison = Comparison.of(fabric, expected, observed);
        List<Deviation> all = comparison.deviations();
        List<DeviationJson> listed = all.stream()
                .limit(MOST_DEVIATIONS)
                .map(deviation -> DeviationJson.of(deviation, MOST_LINKS))
                .toList();
        return new Difference(all.size(), listed, comparison.notes(), comparison.undecided());
    }
}
