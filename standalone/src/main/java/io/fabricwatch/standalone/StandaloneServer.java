package io.fabricwatch.standalone;

import io.fabricwatch.cli.CommandFailure;
import io.fabricwatch.cli.Exit;
import io.fabricwatch.cli.serve.LocalPorts;
import io.fabricwatch.cli.serve.Server;
import io.fabricwatch.core.BadInputException;
import io.fabricwatch.service.access.AccessSettings;
import io.fabricwatch.service.messaging.Failures;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** Starts the broker and the database, then the services, and stops them in the opposite order. */
public final class StandaloneServer implements Server {
    private final Deque<AutoCloseable> running = new ConcurrentLinkedDeque<>();
    private volatile @Nullable Services services;
    private volatile boolean tls;

    @Override
    public void start(Settings settings) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close, "stop"));
        try {
            launch(settings).awaitReady();
        } catch (CompletionException | IllegalStateException failure) {
            String cause = Failures.describe(failure).replaceAll("(\\w+\\.)+\\w+Exception: ", "");
            throw new CommandFailure(Exit.FAILURE, "cannot start: " + cause);
        }
    }

    /** Synchronized with {@link #close}, so that Ctrl-C during the start still stops all that was started. */
    private synchronized Services launch(Settings settings) {
        listenOn(settings.httpHost());
        DataFolder data = new DataFolder(settings.dataDir(), settings.temporary());
        running.push(data);
        LocalPorts.requireFree(settings.httpPort(), "--http-port");
        if (settings.bootstrapServer() == null) {
            LocalPorts.requireFree(settings.kafkaPort(), "--kafka-port");
            if (settings.kafkaPort() == settings.httpPort()) {
                throw new BadInputException("--http-port and --kafka-port must differ");
            }
        }
        CompletableFuture<?> broker = settings.bootstrapServer() == null
                ? begin(() -> new EmbeddedBroker(data.resolve("kafka"), settings.kafkaPort()))
                : CompletableFuture.completedFuture(true);
        CompletableFuture<?> database = settings.databaseUrl() == null
                ? begin(() -> new EmbeddedDatabase(data.resolve("postgres"))).thenAccept(StandaloneServer::use)
                : CompletableFuture.completedFuture(System.setProperty("fabricwatch.db.url", settings.databaseUrl()));
        CompletableFuture.allOf(broker, database).join();

        System.setProperty("quarkus.http.port", Integer.toString(settings.httpPort()));
        System.setProperty("kafka.bootstrap.servers", settings.broker());
        System.setProperty("fabricwatch.slurm.dir", data.resolve("slurm").toString());
        if (settings.bootstrapServer() == null) {
            System.setProperty("fabricwatch.instance", "serve");
        }
        Services started = new Services();
        running.push(started);
        services = started;
        return started;
    }

    /** The services check the same, but only once the broker and the database have started. */
    private void listenOn(@Nullable String address) {
        if (address == null) {
            AccessSettings.PROPERTIES.forEach(property -> System.setProperty(property, ""));
        }
        String host = Objects.requireNonNullElse(address, "127.0.0.1");
        AccessSettings access = new AccessSettings(new SmallRyeConfigBuilder()
                .addDefaultSources()
                .addDefaultInterceptors()
                .build());
        access.check(host);
        System.setProperty("quarkus.http.host", host);
        tls = access.hasTls();
    }

    @Override
    public boolean hasTls() {
        return tls;
    }

    private <T extends AutoCloseable> CompletableFuture<T> begin(Callable<T> starter) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        T server = starter.call();
                        running.push(server);
                        return server;
                    } catch (Exception failure) {
                        throw new CompletionException(failure);
                    }
                },
                task -> new Thread(task, "start").start());
    }

    private static void use(EmbeddedDatabase database) {
        System.setProperty("fabricwatch.db.url", database.url());
        System.setProperty("fabricwatch.db.user", EmbeddedDatabase.USER);
        System.setProperty("fabricwatch.db.password", database.password());
    }

    @Override
    public void await() {
        if (services != null) {
            services.await();
        }
    }

    @Override
    public synchronized void close() {
        for (AutoCloseable part = running.poll(); part != null; part = running.poll()) {
            try {
                part.close();
            } catch (Exception failure) {
                System.err.println("fabricwatch: while stopping: " + Failures.describe(failure));
            }
        }
    }
}
