package io.fabricwatch.cli;

import io.fabricwatch.events.Json;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.Supplier;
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

    /** Readies the JSON writer on another core, while the command works out a result of this type. */
    public void expectJson(Class<?> type) {
        if (json) {
            Thread warming = new Thread(() -> Json.MAPPER.writerFor(type), "ready-json");
            warming.setDaemon(true);
            warming.start();
        }
    }

    /** Does some work, and shows on a terminal what it is if it takes long. The work must print nothing. */
    public <T> T during(String activity, Supplier<T> work) {
        if (!Boolean.getBoolean("fabricwatch.terminal")) {
            return work.get();
        }
        try (Ticker ticker = new Ticker(err(), activity, Duration.ofSeconds(1))) {
            return work.get();
        }
    }

    public void warn(String message) {
        err().println("warning: " + message);
    }
}
