package io.fabricwatch.service.http;

import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an API without users to this machine. Listening on loopback is not enough: a page in a local browser can post
 * to it, or have its own name resolve to it.
 */
@Singleton
class LoopbackGuard {
    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]|::1", Pattern.CASE_INSENSITIVE);
    private static final int BEFORE_ALL_ROUTES = 1000;

    /** The values of {@code fabricwatch.auth}. */
    enum Auth {
        LOOPBACK,
        OFF
    }

    private final Auth auth;
    private final String listenAddress;

    LoopbackGuard(
            @ConfigProperty(name = "fabricwatch.auth", defaultValue = "loopback") Auth auth,
            @ConfigProperty(name = "quarkus.http.host") String listenAddress) {
        this.auth = auth;
        this.listenAddress = listenAddress;
    }

    void install(@Observes Filters filters) {
        if (auth != Auth.LOOPBACK) {
            return;
        }
        if (!LOOPBACK.matcher(listenAddress).matches()) {
            throw new ConfigurationException("Refusing to listen on " + listenAddress + " without authentication."
                    + " Configure it, or set FABRICWATCH_AUTH=off to let anyone who can connect change masters.");
        }
        filters.register(LoopbackGuard::guard, BEFORE_ALL_ROUTES);
    }

    private static void guard(RoutingContext exchange) {
        HostAndPort host = exchange.request().authority();
        if (host != null && allows(host.host(), host.port(), exchange.request().getHeader("Origin"))) {
            exchange.next();
            return;
        }
        Problem refusal = new Problem(403, "without authentication, only this machine's own Host and Origin may call");
        exchange.response().setStatusCode(403).putHeader("Content-Type", Problem.MEDIA_TYPE);
        var unused = exchange.response().end(refusal.toJson());
    }

    /** The port is negative where the Host header has none. */
    static boolean allows(String host, int port, @Nullable String origin) {
        String authority = "://" + host + (port < 0 ? "" : ":" + port);
        return LOOPBACK.matcher(host).matches()
                && (origin == null
                        || origin.equalsIgnoreCase("http" + authority)
                        || origin.equalsIgnoreCase("https" + authority));
    }
}
