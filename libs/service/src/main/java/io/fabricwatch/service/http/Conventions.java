package io.fabricwatch.service.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabricwatch.events.FabricName;
import io.fabricwatch.events.Json;
import io.quarkus.jackson.ObjectMapperCustomizer;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Makes every route speak the JSON of the events, and take only a valid name as its {@code {fabric}}. */
@Singleton
public class Conventions implements ObjectMapperCustomizer {
    @Override
    public void customize(ObjectMapper mapper) {
        Json.configure(mapper);
    }

    /** {@code curl -T FILE} names no type, and would be matched to a route that takes multipart bodies. */
    void typeUploads(@Observes Filters filters) {
        filters.register(
                exchange -> {
                    HttpServerRequest request = exchange.request();
                    if (request.method().equals(HttpMethod.PUT)
                            && !request.headers().contains(HttpHeaders.CONTENT_TYPE)) {
                        request.headers().set(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_OCTET_STREAM);
                    }
                    exchange.next();
                },
                1);
    }

    @ServerRequestFilter
    public void checkFabricName(UriInfo address) {
        String fabric = address.getPathParameters().getFirst("fabric");
        if (fabric != null) {
            FabricName.check(fabric);
        }
    }
}
