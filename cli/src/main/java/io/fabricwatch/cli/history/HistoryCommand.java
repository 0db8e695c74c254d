package io.fabricwatch.cli.history;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.Output;
import io.fabricwatch.cli.Paragraphs;
import io.fabricwatch.cli.client.Api;
import io.fabricwatch.cli.client.ServerOptions;
import io.fabricwatch.cli.status.StatusText;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.Words;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "history",
        description = "Show the events of a fabric, a device or a cable, or what was open at a past time.")
public final class HistoryCommand implements Runnable {
    @Option(
            names = "--at",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Show the deviations that were open then. A time without a zone is local.")
    @Nullable
    Instant at;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Leave out the events before this time.")
    @Nullable
    Instant since;

    @Option(
            names = "--device",
            paramLabel = "NAME",
            description = "Only what involves this host or switch; a name or GUID.")
    @Nullable
    String device;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "Only the cable in this port of the device: a number, a label such as 1/2/1, or an adapter.")
    @Nullable
    String port;

    @Option(names = "--deviation", paramLabel = "ID", description = "Only this deviation.")
    @Nullable
    String deviation;

    @Mixin
    ServerOptions server;

    @Mixin
    Output output;

    @Override
    public void run() {
        if (at != null && since != null) {
            throw new BadInputException("give either --at or --since");
        }
        String path = at == null
                ? Api.query(server.path("/history"), "since", since)
                : Api.query(server.path("/deviations"), "at", at);
        path = Api.query(Api.query(path, "device", device), "port", port);
        path = Api.query(Api.query(path, "deviation", deviation), "links", output.isJson());
        List<JsonNode> items = server.api().items(path);
        if (output.isJson()) {
            output.printJson(Map.of(at == null ? "events" : "deviations", items));
        } else if (at != null) {
            output.out()
                    .print(StatusText.deviations(items)
                            .add("", Words.count(items.size(), "deviation") + " open at " + at));
        } else {
            output.out().print(oldestFirst(items).add("", Words.count(items.size(), "event")));
        }
    }

    private static Paragraphs oldestFirst(List<JsonNode> events) {
        Paragraphs text = new Paragraphs();
        for (int i = events.size() - 1; i >= 0; i--) {
            JsonNode event = events.get(i);
            JsonNode found = event.path("deviation");
            String reason = event.has("reason") ? " (" + event.path("reason").asText() + ")" : "";
            text.add(
                            "",
                            StatusText.time(event.path("time")) + " "
                                    + event.path("type").asText() + reason + " "
                                    + found.path("kind").asText() + " "
                                    + found.path("id").asText() + StatusText.marks(event))
                    .add("    ", found.path("summary").asText() + ".");
        }
        return text;
    }
}
