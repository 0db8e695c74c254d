package io.fabricwatch.cli.master;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.Output;
import io.fabricwatch.cli.client.ServerOptions;
import io.fabricwatch.core.Words;
import java.io.PrintWriter;
import picocli.CommandLine.Mixin;

/** A call to the server whose answer is printed as it is or in words. */
abstract class Subcommand implements Runnable {
    @Mixin
    ServerOptions server;

    @Mixin
    Output output;

    abstract JsonNode ask();

    abstract void print(JsonNode answer, PrintWriter out);

    @Override
    public void run() {
        JsonNode answer = ask();
        answer.path("warnings").forEach(warning -> output.warn(warning.asText()));
        if (output.isJson()) {
            output.printJson(answer);
        } else {
            print(answer, output.out());
        }
    }

    void printRevision(JsonNode revision, PrintWriter out) {
        out.printf("Master revision %s of %s%n", revision.path("revision"), server.fabric());
        out.printf("  source   %s%n", source(revision));
        out.printf("  made by  %s at %s%n", text(revision, "author"), text(revision, "time"));
        if (revision.has("comment")) {
            out.printf("  comment  %s%n", text(revision, "comment"));
        }
        out.printf("  sha256   %s%n", text(revision, "sha256"));
        out.printf("  holds    %s%n", size(revision.path("size")));
    }

    static void printDifference(JsonNode difference, PrintWriter out) {
        JsonNode listed = difference.path("deviations");
        listed.forEach(deviation -> out.printf("  %-19s %s%n", text(deviation, "kind"), text(deviation, "summary")));
        int count = difference.path("count").asInt();
        if (count > listed.size()) {
            out.printf("  and %d more%n", count - listed.size());
        }
        if (difference.has("undecided")) {
            out.printf("  cannot tell: %s%n", text(difference, "undecided"));
        } else if (count == 0) {
            out.println("  no difference");
        }
        difference.path("notes").forEach(note -> out.printf("  note: %s%n", note.asText()));
    }

    static String source(JsonNode revision) {
        return text(revision, "source") + ": " + text(revision, "description");
    }

    static String size(JsonNode size) {
        return Words.count(size.path("switches").asInt(), "switch") + ", "
                + Words.count(size.path("hosts").asInt(), "host") + ", "
                + Words.count(size.path("links").asInt(), "link");
    }

    static String text(JsonNode object, String member) {
        return object.path(member).asText();
    }
}
