package io.fabricwatch.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.fabric.FabricCodec;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of an internal record: a format number, then parts that each follow their 32-bit length. The first part is
 * the record as JSON, with a digest in place of each graph; the others are its distinct graphs. A release may add JSON
 * members without a new format number.
 */
final class Envelope {
    private static final byte FORMAT = 1;
    private static final ObjectMapper READER = Json.configure(new ObjectMapper())
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .registerModule(new SimpleModule().addDeserializer(Graph.class, new ByDigest()));

    private Envelope() {}

    static byte[] write(Object record, List<Graph> graphs) {
        List<byte[]> parts = new ArrayList<>();
        parts.add(Json.write(record).getBytes(UTF_8));
        graphs.stream().distinct().map(Graph::encoded).forEach(parts::add);
        ByteBuffer out = ByteBuffer.allocate(
                1 + parts.stream().mapToInt(part -> Integer.BYTES + part.length).sum());
        out.put(FORMAT);
        parts.forEach(part -> out.putInt(part.length).put(part));
        return out.array();
    }

    static <T> T read(byte[] bytes, Class<T> type) {
        try {
            ByteBuffer in = ByteBuffer.wrap(bytes);
            byte format = in.get();
            if (format != FORMAT) {
                throw new BadInputException("the record has format " + format + ", and this release reads " + FORMAT);
            }
            byte[] outline = part(in);
            Map<String, Graph> graphs = new HashMap<>();
            while (in.hasRemaining()) {
                byte[] encoded = part(in);
                Graph graph = Graph.stored(FabricCodec.digest(encoded), encoded);
                graphs.put(graph.digest(), graph);
            }
            return fill(outline, type, graphs::get);
        } catch (BufferUnderflowException | IndexOutOfBoundsException cut) {
            throw new BadInputException("the record is cut short", cut);
        }
    }

    static <T> T fill(byte[] outline, Class<T> type, Function<String, @Nullable Graph> graphs) {
        try {
            T record = READER.readerFor(type)
                    .withAttribute(Lookup.class, new Lookup(graphs))
                    .readValue(outline);
            if (record == null) {
                throw new BadInputException("the record is empty");
            }
            return record;
        } catch (IOException damaged) {
            throw new BadInputException("the record is damaged", damaged);
        }
    }

    private static byte[] part(ByteBuffer in) {
        int length = in.getInt();
        byte[] part = new byte[Objects.checkIndex(length, in.remaining() + 1)];
        in.get(part);
        return part;
    }

    private record Lookup(Function<String, @Nullable Graph> graphs) {}

    private static final class ByDigest extends JsonDeserializer<Graph> {
        @Override
        public Graph deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Graph graph = ((Lookup) context.getAttribute(Lookup.class)).graphs().apply(parser.getText());
            if (graph == null) {
                throw new IOException("no graph has the digest " + parser.getText());
            }
            return graph;
        }
    }
}
