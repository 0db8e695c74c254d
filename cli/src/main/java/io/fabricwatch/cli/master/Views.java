package io.fabricwatch.cli.master;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.client.Api;
import io.fabricwatch.events.Json;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The subcommands that only read. */
final class Views {
    private Views() {}

    @Command(name = "show", description = "Describe the master, or an earlier revision.")
    static final class Show extends Subcommand {
        @Parameters(arity = "0..1", paramLabel = "REVISION", description = "Default: the one in force.")
        @Nullable
        Integer revision;

        @Override
        JsonNode ask() {
            return server.api().get(Api.query(server.path("/master"), "revision", revision));
        }

        @Override
        void print(JsonNode answer, PrintWriter out) {
            printRevision(answer, out);
        }
    }

    @Command(name = "revisions", description = "List the master's revisions, newest first.")
    static final class Revisions extends Subcommand {
        @Override
        JsonNode ask() {
            return Json.MAPPER.valueToTree(Map.of("items", server.api().items(server.path("/master/revisions"))));
        }

        @Override
        void print(JsonNode answer, PrintWriter out) {
            String row = "%8s  %-24s  %-20s  %s%n";
            out.printf(row, "REVISION", "TIME", "AUTHOR", "SOURCE");
            for (JsonNode item : answer.path("items")) {
                String comment = item.has("comment") ? " (" + text(item, "comment") + ")" : "";
                out.printf(
                        row, text(item, "revision"), text(item, "time"), text(item, "author"), source(item) + comment);
            }
        }
    }

    @Command(name = "diff", description = "Show how one revision differs from another.")
    static final class Diff extends Subcommand {
        @Parameters(index = "0", arity = "0..1", paramLabel = "FROM", description = "Default: the one before TO.")
        @Nullable
        Integer from;

        @Parameters(index = "1", arity = "0..1", paramLabel = "TO", description = "Default: the one in force.")
        @Nullable
        Integer to;

        @Override
        JsonNode ask() {
            return server.api().get(Api.query(Api.query(server.path("/master/difference"), "from", from), "to", to));
        }

        @Override
        void print(JsonNode answer, PrintWriter out) {
            out.printf(
                    "%s against %s:%n",
                    to == null ? "The master" : "Revision " + to, from == null ? "the one before" : "revision " + from);
            printDifference(answer, out);
        }
    }
}
