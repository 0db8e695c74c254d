package io.fabricwatch.cli.silence;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.Output;
import io.fabricwatch.cli.Paragraphs;
import io.fabricwatch.cli.status.StatusText;
import java.util.List;

/** Silences for people. */
final class SilenceText {
    private SilenceText() {}

    static Paragraphs of(List<JsonNode> silences) {
        Paragraphs text = new Paragraphs();
        for (JsonNode silence : silences) {
            String target = silence.has("deviation")
                    ? "deviation " + silence.path("deviation").asText()
                    : silence.path("devices").asText();
            String ended = silence.has("endedBy")
                    ? ", ended by " + silence.path("endedBy").asText()
                    : "";
            text.add("", silence.path("id").asText())
                    .add("    ", target + " until " + StatusText.time(silence.path("until")) + ended)
                    .add(
                            "    ",
                            silence.path("createdBy").asText() + ": "
                                    + silence.path("comment").asText());
        }
        return silences.isEmpty() ? text.add("", "No silences") : text;
    }

    static void print(JsonNode silence, Output output) {
        if (output.isJson()) {
            output.printJson(silence);
        } else {
            output.out().print(of(List.of(silence)));
        }
    }
}
