package io.fabricwatch.compare.watch;

import io.fabricwatch.compare.fabric.Standing;
import io.fabricwatch.compare.fabric.WatchedFabric;
import io.fabricwatch.compare.fabric.WatchedFabrics;
import io.fabricwatch.core.compare.Comparison;
import io.fabricwatch.core.lifecycle.Lifecycle;
import io.fabricwatch.events.FabricName;
import io.fabricwatch.events.FabricState;
import io.fabricwatch.events.Graph;
import io.fabricwatch.service.messaging.Delivery;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.reactive.messaging.Incoming;

/** Takes each record of {@code fabric.state} once, however often it is delivered. */
@ApplicationScoped
class StateConsumer {
    private static final String CHANNEL = "compare-state";
    private static final int LONGEST_STEP_SECONDS = 600;

    private final Delivery delivery;
    private final WatchedFabrics fabrics;
    private final Steps steps;
    private final Timer comparing;
    private final Timer taking;

    StateConsumer(Delivery delivery, WatchedFabrics fabrics, Steps steps, MeterRegistry registry) {
        this.delivery = delivery;
        this.fabrics = fabrics;
        this.steps = steps;
        this.comparing = timer(registry, "fabricwatch.comparison", "Decoding and comparing two graphs");
        this.taking = timer(registry, "fabricwatch.compare.step", "Taking one state, up to the commit of its events");
    }

    @Incoming(CHANNEL)
    @Blocking
    void on(ConsumerRecord<String, byte[]> record) {
        delivery.handle(CHANNEL, record, () -> {
            if (record.value() == null) {
                String name = FabricName.check(record.key());
                commit(() -> fabrics.lock(name).ifPresent(this::retire));
            } else {
                FabricState state = FabricState.decode(record.value());
                taking.record(() -> commit(() -> take(state)));
            }
        });
    }

    private void take(FabricState state) {
        WatchedFabric fabric = fabrics.lockOrAdd(state.fabric(), Instant.now());
        if (fabric.hasTaken(state.version())) {
            return;
        }
        Standing before = fabric.standingToContinue(Instant.now());
        Assessment assessment =
                Assessment.of(before, state, (master, current) -> compare(state.fabric(), master, current));
        Standing after = before.after(state, assessment.compared());
        Instant now = fabric.advance(Instant.now());
        fabric.take(state.version(), after, now);

        // Only the timer raises fabric_stale: an old record may be followed by newer ones.
        boolean freshAgain =
                fabric.tally().staleRaised() && now.isBefore(fabric.rules().staleAt(after.silentSince()));
        Consumer<Lifecycle> event = assessment.event();
        if (assessment.repeat() && fabric.tally().settled() && !freshAgain) {
            fabric.countIdle();
        } else if (event != null || freshAgain) {
            steps.run(fabric, now, lifecycle -> {
                if (event != null) {
                    event.accept(lifecycle);
                }
                if (freshAgain) {
                    lifecycle.lastSeen(after.silentSince());
                }
            });
        }
        steps.finish(fabric, now);
    }

    private void retire(WatchedFabric fabric) {
        steps.run(fabric, fabric.advance(Instant.now()), Lifecycle::retire);
        fabric.retire();
    }

    private Comparison compare(String name, Graph master, Graph current) {
        Timer.Sample started = Timer.start();
        Comparison comparison = Comparison.of(name, master.fabric(), current.fabric());
        started.stop(comparing);
        return comparison;
    }

    private static void commit(Runnable work) {
        QuarkusTransaction.requiringNew().timeout(LONGEST_STEP_SECONDS).run(work);
    }

    private static Timer timer(MeterRegistry registry, String name, String description) {
        Duration[] buckets = LongStream.of(10, 50, 250, 1000, 2500, 10_000, 60_000)
                .mapToObj(Duration::ofMillis)
                .toArray(Duration[]::new);
        return Timer.builder(name)
                .description(description)
                .serviceLevelObjectives(buckets)
                .register(registry);
    }
}
