package io.fabricwatch.cli.plan;

import io.fabricwatch.cli.Exit;
import io.fabricwatch.cli.Output;
import io.fabricwatch.core.Words;
import io.fabricwatch.formats.PlanError;
import java.util.List;

/** The result of {@code plan check}. */
record Validation(int switches, int hosts, int cables, List<PlanError> errors, List<String> warnings) {
    int print(Output output) {
        warnings.forEach(output::warn);
        if (output.isJson()) {
            output.printJson(this);
        } else {
            errors.forEach(error -> output.out().println("error: " + error));
            output.out().println(summary());
        }
        return errors.isEmpty() ? Exit.OK : Exit.FINDINGS;
    }

    String summary() {
        return Words.count(switches, "switch") + ", " + Words.count(hosts, "host") + ", " + Words.count(cables, "cable")
                + "; " + Words.count(errors.size(), "error") + ", " + Words.count(warnings.size(), "warning");
    }
}
