package io.fabricwatch.cli;

import io.fabricwatch.events.Json;
import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command's two streams, and its choice between text and JSON. */
public final class Output {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    public boolean isJson() {
        return json;
    }

    /** Where results go. */
    public PrintWriter out() {
        return command.commandLine().getOut();
    }

    /** Where warnings and progress go. */
    public PrintWriter err() {
        return command.commandLine().getErr();
    }

    public void printJson(Object result) {
        out().println(Json.write(result));
    }

    public void warn(String message) {
        err().println("warning: " + message);
    }
}
