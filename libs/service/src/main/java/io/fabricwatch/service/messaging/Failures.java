package io.fabricwatch.service.messaging;

import java.sql.SQLException;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;

/** Tells outages from defects by the causes of an exception. */
public final class Failures {
    private static final int DEEPEST = 20;

    private Failures() {}

    /** Whether the database or the broker failed. */
    public static boolean isOutage(Throwable failure) {
        return has(failure, SQLException.class) || has(failure, KafkaException.class);
    }

    /** Whether the same input would surely fail again. In doubt it is not, so that no good record is dropped. */
    static boolean isDefect(Throwable failure) {
        return !isOutage(failure)
                && Stream.of(
                                NullPointerException.class,
                                IndexOutOfBoundsException.class,
                                IllegalArgumentException.class,
                                ArithmeticException.class,
                                ClassCastException.class,
                                NoSuchElementException.class,
                                StackOverflowError.class)
                        .anyMatch(type -> type.isInstance(failure));
    }

    public static boolean has(Throwable failure, Class<? extends Throwable> cause) {
        return chain(failure).anyMatch(cause::isInstance);
    }

    /** The deepest cause, which says most in one line. */
    public static String describe(Throwable failure) {
        return chain(failure).reduce(failure, (outer, inner) -> inner).toString();
    }

    private static Stream<Throwable> chain(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(DEEPEST);
    }
}
