package io.fabricwatch.export;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.events.FabricState;
import io.fabricwatch.export.FabricExport.Trouble;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs the exports that are due. A slow controller holds up one worker, and neither the topic nor other fabrics. */
@Singleton
class Exporter {
    private static final int WORKERS = 4;
    private static final int TICK_MILLIS = 200;

    private final SlurmConfig config;
    private final Announcer announcer;
    private final States states;
    private final Map<String, FabricExport> exports = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService workers = Executors.newFixedThreadPool(WORKERS);

    Exporter(SlurmConfig config, Announcer announcer) {
        this.config = config;
        this.announcer = announcer;
        this.states = new States(config);
    }

    States states() {
        return states;
    }

    /** A null state retires the fabric. Its files stay, because a controller may need them to start. */
    synchronized void accept(int partition, String fabric, @Nullable FabricState state) {
        if (states.put(partition, fabric, state)) {
            exports.computeIfAbsent(fabric, this::open);
            exports.values().forEach(export -> export.changed(fabric));
        }
    }

    Map<String, Trouble> troubles() {
        Map<String, Trouble> troubles = new TreeMap<>();
        exports.forEach((fabric, export) -> {
            Trouble trouble = export.trouble();
            if (trouble != null) {
                troubles.put(fabric, trouble);
            }
        });
        return troubles;
    }

    void start(@Observes StartupEvent event) {
        check(config);
        var unused = timer.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent event) {
        timer.shutdownNow();
        workers.shutdownNow();
    }

    /** A mistake in the options stops the start, and does not wait for the first change of placement. */
    static void check(SlurmConfig config) {
        Map<Path, String> users = new HashMap<>();
        config.fabrics().forEach((fabric, options) -> {
            try {
                var unused = new Renderer(options);
                String other = users.put(FabricSettings.of(config, fabric).folder(), fabric);
                if (other != null) {
                    throw new BadInputException(other + " has the same folder; use include to join fabrics");
                }
                if (options.applyAttempts() < 1) {
                    throw new BadInputException("apply-attempts must be at least 1");
                }
            } catch (BadInputException bad) {
                throw new ConfigurationException("fabricwatch.slurm.fabrics." + fabric + ": " + bad.getMessage());
            }
        });
    }

    private FabricExport open(String fabric) {
        FabricExport export = new FabricExport(fabric, config, states, announcer::announce, Clock.systemUTC());
        announcer.watch(fabric, export);
        return export;
    }

    private synchronized void tick() {
        exports.forEach((fabric, export) -> {
            if (states.has(fabric)) {
                if (export.start()) {
                    workers.execute(announcer.timed(fabric, export::run));
                }
            } else if (export.isIdle()) {
                exports.remove(fabric);
                announcer.forget(fabric);
            }
        });
    }
}
