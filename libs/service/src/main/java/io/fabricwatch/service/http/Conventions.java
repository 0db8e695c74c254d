package io.fabricwatch.service.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabricwatch.events.FabricName;
import io.fabricwatch.events.Json;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.UriInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Makes every route speak the JSON of the events, and take only a valid name as its {@code {fabric}}. */
@Singleton
public class Conventions implements ObjectMapperCustomizer {
    @Override
    public void customize(ObjectMapper mapper) {
        Json.configure(mapper);
    }

    @ServerRequestFilter
    public void checkFabricName(UriInfo address) {
        String fabric = address.getPathParameters().getFirst("fabric");
        if (fabric != null) {
            FabricName.check(fabric);
        }
    }
}
