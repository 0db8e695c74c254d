package io.fabricwatch.cli.status;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.cli.Exit;
import io.fabricwatch.cli.Paragraphs;
import io.fabricwatch.core.deviation.Severity;
import io.fabricwatch.core.deviation.Status;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The server's statuses, reports and deviations, for people. */
public final class StatusText {
    private StatusText() {}

    /** The status comes last, where a long list leaves it on the screen. */
    public static Paragraphs of(JsonNode status, Iterable<JsonNode> open) {
        Paragraphs text = deviations(open);
        for (JsonNode note : status.path("notes")) {
            text.add("Note: ", note.asText()).blank();
        }
        int revision = status.path("masterRevision").asInt();
        return text.add(
                "",
                status.path("fabric").asText() + ": " + status.path("status").asText() + ", " + counts(status) + "; "
                        + (revision == 0 ? "no master" : "master revision " + revision) + "; " + age(status));
    }

    public static Paragraphs deviations(Iterable<JsonNode> open) {
        Paragraphs text = new Paragraphs();
        String group = "";
        for (JsonNode deviation : open) {
            String severity = deviation.path("severity").asText().toUpperCase(Locale.ROOT);
            if (!severity.equals(group)) {
                text.add("", severity).blank();
                group = severity;
            }
            text.add(
                            "  ",
                            deviation.path("kind").asText() + " "
                                    + deviation.path("id").asText() + " since " + time(deviation.path("raisedAt"))
                                    + marks(deviation))
                    .add("    ", deviation.path("summary").asText() + ".")
                    .add("    Fix: ", deviation.path("fix").asText() + ".")
                    .blank();
        }
        return text;
    }

    /** Of a deviation or an event: {@code (silenced, flapping)} after a space, or nothing. */
    public static String marks(JsonNode deviation) {
        List<String> marks = new ArrayList<>();
        for (String mark : List.of("silenced", "flapping")) {
            if (deviation.path(mark).asBoolean()) {
                marks.add(mark);
            }
        }
        if (deviation.has("storm")) {
            marks.add("storm");
        }
        return marks.isEmpty() ? "" : " (" + String.join(", ", marks) + ")";
    }

    /** {@code 1 critical, 2 warning (1 silenced)}. */
    public static String counts(JsonNode status) {
        JsonNode counts = status.path("counts");
        List<String> parts = new ArrayList<>();
        for (Severity severity : Severity.values()) {
            int number = counts.path("bySeverity").path(severity.toString()).asInt();
            if (number > 0) {
                parts.add(number + " " + severity);
            }
        }
        int silenced = counts.path("silenced").asInt();
        return parts.isEmpty()
                ? "nothing open"
                : String.join(", ", parts) + (silenced > 0 ? " (" + silenced + " silenced)" : "");
    }

    /** To the second. */
    public static String time(JsonNode time) {
        return Instant.parse(time.asText()).truncatedTo(ChronoUnit.SECONDS).toString();
    }

    public static int exit(JsonNode status) {
        return Exit.of(Status.valueOf(status.path("status").asText()));
    }

    static String age(JsonNode status) {
        if (!status.has("ageSeconds")) {
            return "no snapshot";
        }
        long seconds = status.path("ageSeconds").asLong();
        String age = seconds < 120 ? seconds + " s" : seconds < 7200 ? seconds / 60 + " min" : seconds / 3600 + " h";
        return "data " + age + " old";
    }
}
