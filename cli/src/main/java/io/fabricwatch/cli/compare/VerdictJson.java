package io.fabricwatch.cli.compare;

import io.fabricwatch.core.deviation.Status;
import io.fabricwatch.events.DeviationJson;
import java.util.List;

/** The output of {@code compare --json}. */
record VerdictJson(Status status, List<DeviationJson> deviations, List<String> notes) {
    static VerdictJson of(Verdict verdict) {
        return new VerdictJson(
                verdict.status(),
                verdict.deviations().stream().map(DeviationJson::of).toList(),
                verdict.notes());
    }
}
