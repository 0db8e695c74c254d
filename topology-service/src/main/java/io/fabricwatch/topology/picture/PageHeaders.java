package io.fabricwatch.topology.picture;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The page shows text that any host can choose, so browsers are told to run and fetch only the page's own files. */
@Singleton
class PageHeaders {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'; trusted-types 'none'";
    private static final int PRIORITY = 10;

    void install(@Observes Filters filters) {
        filters.register(PageHeaders::guard, PRIORITY);
    }

    private static void guard(RoutingContext exchange) {
        String path = exchange.normalizedPath();
        if (path.equals("/") || path.equals("/index.html") || path.startsWith("/web/")) {
            // Set last, over the day of caching that static files get: it would mix the modules of two releases.
            exchange.addHeadersEndHandler(unused -> exchange.response()
                    .putHeader("Content-Security-Policy", POLICY)
                    .putHeader("X-Content-Type-Options", "nosniff")
                    .putHeader("Referrer-Policy", "same-origin")
                    .putHeader("Cache-Control", "no-store"));
        }
        exchange.next();
    }
}
