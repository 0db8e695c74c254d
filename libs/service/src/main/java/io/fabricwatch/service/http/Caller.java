package io.fabricwatch.service.http;

import io.fabricwatch.events.FabricName;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.SecurityContext;
import java.security.Principal;

/** Who makes the current request, for the record of a change. */
@RequestScoped
public class Caller {
    private final SecurityContext security;
    private final HttpHeaders headers;

    Caller(SecurityContext security, HttpHeaders headers) {
        this.security = security;
        this.headers = headers;
    }

    /** The authenticated user; else whoever the {@code From} header claims, marked as unverified. */
    public String name() {
        Principal user = security.getUserPrincipal();
        if (user != null && !user.getName().isEmpty()) {
            return user.getName();
        }
        String claimed = FabricName.shown(headers.getHeaderString("From"));
        return claimed.isBlank() ? "anonymous" : claimed + " (unverified)";
    }
}
