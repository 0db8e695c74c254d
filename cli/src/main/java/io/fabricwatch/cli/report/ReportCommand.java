package io.fabricwatch.cli.report;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.Exit;
import io.fabricwatch.cli.Output;
import io.fabricwatch.cli.client.ServerOptions;
import io.fabricwatch.cli.status.StatusText;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.formats.report.ReportWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description = "Show or save a fabric's latest compliance report, an earlier one, or a new one.",
        footer = "%nExits with the report's status: 0 for PASS, 1 for FAIL and 3 for UNKNOWN.")
public final class ReportCommand implements Callable<Integer> {
    private static final List<String> FORMATS = List.of("json", "csv", "xlsx");

    @ArgGroup
    Which which = new Which();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Also save it: .json, .csv, or an .xlsx work list. May be repeated.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--sort", paramLabel = "rack|switch", description = "The order of a file's rows (default: rack).")
    ReportWriter.Order order = ReportWriter.Order.RACK;

    @Mixin
    ServerOptions server;

    @Mixin
    Output output;

    static final class Which {
        @Option(names = "--now", description = "Run a comparison now, and take its report.")
        boolean now;

        @Option(names = "--id", paramLabel = "ID", description = "Take the report with this id.")
        @Nullable
        UUID id;

        @Option(
                names = "--list",
                paramLabel = "N",
                arity = "0..1",
                fallbackValue = "20",
                description = "List the last N reports (default: 20).")
        @Nullable
        Integer list;
    }

    @Override
    public Integer call() {
        files.forEach(ReportCommand::formatOf);
        if (which.list != null) {
            return list(which.list);
        }
        String id = which.id == null ? "latest" : which.id.toString();
        if (which.now) {
            id = server.api()
                    .post(server.path("/comparisons"), Map.of())
                    .path("eventId")
                    .asText();
        }
        JsonNode report = server.api().get(server.path("/reports/" + id + "?links=" + output.isJson()));
        for (Path file : files) {
            save(report.path("eventId").asText(), file);
        }
        if (output.isJson()) {
            output.printJson(report);
        } else {
            output.out()
                    .print(StatusText.of(report, report.path("open"))
                            .add(
                                    "",
                                    "Report " + report.path("eventId").asText() + " of "
                                            + StatusText.time(report.path("time"))));
        }
        return StatusText.exit(report);
    }

    private int list(int most) {
        if (!files.isEmpty()) {
            throw new BadInputException("--out saves one report; choose it with --id");
        }
        JsonNode reports =
                server.api().get(server.path("/reports?limit=" + most)).path("items");
        if (output.isJson()) {
            output.printJson(Map.of("reports", reports));
        } else {
            for (JsonNode report : reports) {
                output.out()
                        .printf(
                                "%s  %s  %-7s  %s%n",
                                report.path("eventId").asText(),
                                StatusText.time(report.path("time")),
                                report.path("status").asText(),
                                StatusText.counts(report));
            }
        }
        return Exit.OK;
    }

    private void save(String id, Path file) {
        byte[] bytes =
                server.api().download(server.path("/reports/" + id + "?format=" + formatOf(file) + "&order=" + order));
        try {
            Files.write(file, bytes);
        } catch (IOException failure) {
            throw new BadInputException(file + ": cannot be written: " + failure, failure);
        }
    }

    private static String formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return FORMATS.stream()
                .filter(format -> name.endsWith("." + format))
                .findFirst()
                .orElseThrow(() -> new BadInputException(file + ": a report's name must end in .json, .csv or .xlsx"));
    }
}
