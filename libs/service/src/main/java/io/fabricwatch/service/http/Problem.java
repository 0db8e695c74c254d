package io.fabricwatch.service.http;

import io.fabricwatch.events.Json;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Ends a request with an RFC 9457 problem. The detail is shown to users as it is. */
public final class Problem extends RuntimeException {
    static final String MEDIA_TYPE = "application/problem+json";

    private final int status;
    private final transient List<?> errors;

    public Problem(int status, String detail) {
        this(status, detail, List.of());
    }

    /** With the places that are wrong, each a {@code {where, message}}. */
    public Problem(int status, String detail, List<?> errors) {
        super(detail);
        this.status = status;
        this.errors = errors;
    }

    public static Problem badRequest(String detail) {
        return new Problem(400, detail);
    }

    public static Problem notFound(String detail) {
        return new Problem(404, detail);
    }

    public static Problem conflict(String detail) {
        return new Problem(409, detail);
    }

    public int status() {
        return status;
    }

    /** Answers a request that has not reached a resource. */
    public void send(HttpServerResponse response) {
        var unused = response.setStatusCode(status)
                .putHeader("Content-Type", MEDIA_TYPE)
                .end(toJson());
    }

    String toJson() {
        Response.Status known = Response.Status.fromStatusCode(status);
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("title", known == null ? "Request refused" : known.getReasonPhrase());
        body.put("status", status);
        body.put("detail", String.valueOf(getMessage()));
        if (!errors.isEmpty()) {
            body.put("errors", errors);
        }
        return Json.write(body);
    }

    Response toResponse() {
        return Response.status(status).type(MEDIA_TYPE).entity(toJson()).build();
    }
}
