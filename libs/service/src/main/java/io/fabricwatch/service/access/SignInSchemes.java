package io.fabricwatch.service.access;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** Tells clients that are generated from the OpenAPI document of both ways to sign in. */
@OpenApiFilter
public final class SignInSchemes implements OASFilter {
    @Override
    public void filterOpenAPI(OpenAPI document) {
        if (document.getComponents() == null) {
            document.setComponents(OASFactory.createComponents());
        }
        for (String scheme : List.of("basic", "bearer")) {
            SecurityScheme http = OASFactory.createSecurityScheme().type(SecurityScheme.Type.HTTP);
            document.getComponents().addSecurityScheme(scheme, http.scheme(scheme));
            document.addSecurityRequirement(
                    OASFactory.createSecurityRequirement().addScheme(scheme));
        }
    }
}
