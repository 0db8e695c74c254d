package io.fabricwatch.cli.master;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.client.Api;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The subcommands that change a fabric from what the server already has. */
final class Changes {
    private Changes() {}

    /** A subcommand that makes a revision. */
    abstract static class Revising extends Subcommand {
        @Option(names = "--comment", paramLabel = "TEXT", description = "Why; kept with the revision.")
        @Nullable
        String comment;

        @Option(
                names = "--if-revision",
                paramLabel = "N",
                description = "Change nothing unless this revision is still in force.")
        @Nullable
        Integer expected;

        String path(String route) {
            return Api.query(server.path(route), "comment", comment);
        }

        Map<String, String> condition() {
            return expected == null ? Map.of() : Map.of("If-Match", "\"" + expected + "\"");
        }

        JsonNode post(String route, Map<String, ?> body) {
            return server.api().call("POST", path(route), body, condition());
        }

        @Override
        void print(JsonNode answer, PrintWriter out) {
            printRevision(answer, out);
        }
    }

    @Command(name = "promote", description = "Make the latest snapshot the master.")
    static final class Promote extends Revising {
        @Override
        JsonNode ask() {
            return post("/master/promote", Map.of());
        }
    }

    @Command(name = "accept", description = "Accept one deviation into the master.")
    static final class Accept extends Revising {
        @Parameters(paramLabel = "DEVIATION", description = "Its id, as status shows it.")
        String id;

        @Override
        JsonNode ask() {
            return post("/master/changes", Map.of("accept", id));
        }
    }

    @Command(name = "revert", description = "Go back to an earlier revision, as a new one.")
    static final class Revert extends Revising {
        @Parameters(paramLabel = "REVISION", description = "The revision to go back to.")
        int revision;

        @Override
        JsonNode ask() {
            return post("/master/changes", Map.of("revert", revision));
        }
    }

    @Command(name = "retire-hosts", description = "Take absent hosts out of Slurm's file, which keeps their place.")
    static final class RetireHosts extends Subcommand {
        @Parameters(paramLabel = "HOSTLIST", description = "Such as gpu[001-004].")
        String hosts;

        @Override
        JsonNode ask() {
            return server.api().post(server.path("/current/retirements"), Map.of("hosts", hosts));
        }

        @Override
        void print(JsonNode answer, PrintWriter out) {
            out.println("Retired " + text(answer, "hosts"));
        }
    }
}
