package io.fabricwatch.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.events.Json;
import io.fabricwatch.formats.ibnetdiscover.IbnetdiscoverWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command line inside the test's process. */
public record Run(int status, String out, String err) {
    public static Run of(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = Arrays.stream(words).map(Object::toString).toArray(String[]::new);
        int status = Main.run(new PrintWriter(out, true), new PrintWriter(err, true), args);
        return new Run(status, out.toString(), err.toString());
    }

    /** Writes a fabric as a capture for a command to read. */
    public static Path capture(Path file, Fabric fabric) throws IOException {
        return Files.writeString(file, IbnetdiscoverWriter.write(fabric, 1));
    }

    public JsonNode json() {
        return Json.read(out, JsonNode.class);
    }
}
