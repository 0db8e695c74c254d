package io.fabricwatch.compare.watch;

import io.fabricwatch.compare.fabric.Standing;
import io.fabricwatch.compare.fabric.Standing.Compared;
import io.fabricwatch.core.compare.Comparison;
import io.fabricwatch.core.lifecycle.Findings;
import io.fabricwatch.core.lifecycle.Lifecycle;
import io.fabricwatch.events.FabricState;
import io.fabricwatch.events.Graph;
import io.quarkus.logging.Log;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a new state means for a fabric. Its graphs are decoded and compared only if a digest has changed.
 *
 * @param event what the lifecycle is to be told, if anything
 * @param repeat whether that is only a snapshot like the last
 */
record Assessment(Compared compared, @Nullable Consumer<Lifecycle> event, boolean repeat) {
    private static final String SUSPECT =
            "the last snapshot lost many switches at once, and is not trusted until the next agrees";

    /** Compares a master with a scan. */
    interface Comparer {
        Comparison compare(Graph master, Graph current);
    }

    static Assessment of(Standing before, FabricState state, Comparer comparer) {
        FabricState.Master master = state.master();
        FabricState.Current current = state.current();
        Compared last = before.compared();
        if (master == null || current == null) {
            return undecided(last, master == null ? "the fabric has no master" : "no snapshot has arrived yet");
        }
        boolean newSnapshot = !Objects.equals(before.snapshot(), current.snapshot());
        boolean newMaster = !master.graph().digest().equals(last.master());
        if (current.suspect() && !newSnapshot) {
            return undecided(last, SUSPECT);
        }
        if (!current.suspect() && !newMaster && current.graph().digest().equals(last.current())) {
            return new Assessment(last, newSnapshot ? Lifecycle::sameSnapshot : null, newSnapshot);
        }
        Comparison comparison;
        try {
            comparison = comparer.compare(master.graph(), current.graph());
        } catch (RuntimeException failure) {
            // It would fail again on a retry, and hold up every fabric of its partition.
            Log.errorf(failure, "%s could not be compared", state.fabric());
            return undecided(last, "the comparison failed: " + failure);
        }
        String undecided = comparison.undecided();
        if (undecided != null) {
            return undecided(last, undecided);
        }
        if (current.suspect()) {
            return new Assessment(last.undecided(SUSPECT), next -> next.suspect(comparison.deviations()), false);
        }
        Findings findings = new Findings(comparison.deviations(), comparison::hides);
        boolean counts = newSnapshot || !newMaster;
        return new Assessment(
                new Compared(master.graph().digest(), current.graph().digest(), null, comparison.notes()),
                counts ? next -> next.snapshot(findings, newMaster) : next -> next.newMaster(findings),
                false);
    }

    private static Assessment undecided(Compared last, String reason) {
        return new Assessment(last.undecided(reason), null, false);
    }
}
