package io.fabricwatch.compare.api;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.events.Json;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads bodies and query parameters, so that a mistake gets a 400 that names it. */
final class Requests {
    private static final int LARGEST_BODY = 4 << 20;

    private Requests() {}

    /**
     * A misspelt member is refused, since ignoring it would silently set a default.
     *
     * @param readOnly members of an answer, which may be sent back
     */
    static <T> T body(byte @Nullable [] json, Class<T> type, String... readOnly) {
        if (json == null
                || json.length > LARGEST_BODY
                || !(Json.read(json, JsonNode.class) instanceof ObjectNode members)) {
            throw new BadInputException("the body must be a JSON object of at most 4 MiB");
        }
        try {
            return Json.MAPPER
                    .reader()
                    .with(
                            DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                            DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                    .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                    .treeToValue(members.remove(List.of(readOnly)), type);
        } catch (UnrecognizedPropertyException unknown) {
            throw new BadInputException(
                    "there is no member " + unknown.getPropertyName() + "; there are " + unknown.getKnownPropertyIds(),
                    unknown);
        } catch (JsonMappingException wrong) {
            String member = wrong.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .collect(Collectors.joining("."));
            throw new BadInputException(member + " has a wrong value: " + wrong.getOriginalMessage(), wrong);
        } catch (JacksonException malformed) {
            throw new BadInputException(malformed.getOriginalMessage(), malformed);
        }
    }

    static @Nullable Instant time(String name, @Nullable String text) {
        if (text == null) {
            return null;
        }
        String advice = name + " must be a time with its zone, like 2026-03-01T14:00:00Z";
        try {
            // An unescaped plus sign arrives as a space.
            OffsetDateTime time = OffsetDateTime.parse(text.replace(' ', '+'));
            if (time.getYear() < 1 || time.getYear() > 9999) {
                throw new BadInputException(advice);
            }
            return time.toInstant();
        } catch (DateTimeParseException malformed) {
            throw new BadInputException(advice, malformed);
        }
    }

    static <E extends Enum<E>> @Nullable E choice(String name, @Nullable String text, Class<E> type) {
        return text == null ? null : oneOf(name, text, Arrays.asList(type.getEnumConstants()));
    }

    static @Nullable Boolean flag(String name, @Nullable String text) {
        return text == null ? null : oneOf(name, text, List.of(true, false));
    }

    /** Links are given unless they are turned off. */
    static boolean wantsLinks(@Nullable String links) {
        return !Boolean.FALSE.equals(flag("links", links));
    }

    static <T> T oneOf(String name, String text, List<T> choices) {
        return choices.stream()
                .filter(choice -> choice.toString().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new BadInputException(name + " must be one of " + choices));
    }
}
