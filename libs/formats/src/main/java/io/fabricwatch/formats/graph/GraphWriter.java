package io.fabricwatch.formats.graph;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.fabric.Planes;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes {@code {nodes, links}} as a stream. What is not known is left out. */
public final class GraphWriter {
    private final Fabric fabric;
    private final JsonGenerator json;

    private GraphWriter(Fabric fabric, JsonGenerator json) {
        this.fabric = fabric;
        this.json = json;
    }

    public static void write(Fabric fabric, Writer out) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            new GraphWriter(Planes.fold(fabric), json).graph();
        }
        out.write('\n');
    }

    private void graph() throws IOException {
        json.writeStartObject();
        json.writeArrayFieldStart("nodes");
        for (int node = 0; node < fabric.nodeCount(); node++) {
            node(node);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("links");
        for (int slot : fabric.links().toArray()) {
            link(slot);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void node(int number) throws IOException {
        Node node = fabric.node(number);
        json.writeStartObject();
        json.writeNumberField("id", number);
        text("kind", node.kind().name().toLowerCase(Locale.ROOT));
        text("device", node.displayName());
        text(node.isAdapter() ? "adapter" : "chip", node.part());
        text("guid", node.guid().isKnown() ? node.guid().toString() : null);
        text("description", node.description());
        text("model", node.model());
        json.writeNumberField("ports", node.ports());
        text("rack", node.location().rack());
        text("unit", node.location().unit());
        json.writeEndObject();
    }

    private void link(int slot) throws IOException {
        Rate rate = fabric.rate(slot);
        json.writeStartObject();
        end("a", slot);
        end("b", fabric.peer(slot));
        if (rate.width() > 0) {
            json.writeNumberField("width", rate.width());
        }
        text("speed", rate.speed() == Speed.UNKNOWN ? null : rate.speed().name());
        if (fabric.isInternal(slot)) {
            json.writeBooleanField("internal", true);
        }
        json.writeEndObject();
    }

    private void end(String name, int slot) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("node", fabric.nodeOf(slot));
        json.writeNumberField("port", fabric.portOf(slot));
        text("label", fabric.label(slot));
        json.writeEndObject();
    }

    private void text(String name, @Nullable String value) throws IOException {
        if (value != null && !value.isEmpty()) {
            json.writeStringField(name, value);
        }
    }
}
