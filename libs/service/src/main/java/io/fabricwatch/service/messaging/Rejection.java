package io.fabricwatch.service.messaging;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.events.RejectedEvent.Cause;

/** Bad data whose kind of fault is known. Any other {@link BadInputException} counts as unreadable. */
public final class Rejection extends BadInputException {
    private final Cause kind;

    public Rejection(Cause kind, String reason) {
        super(reason);
        this.kind = kind;
    }

    static Cause kindOf(BadInputException bad) {
        return bad instanceof Rejection rejection ? rejection.kind : Cause.UNREADABLE;
    }
}
