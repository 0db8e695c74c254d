package io.fabricwatch.cli;

import io.fabricwatch.core.deviation.Status;

/** The exit statuses of every command. */
public final class Exit {
    public static final int OK = 0;
    public static final int FINDINGS = 1;
    public static final int BAD_INPUT = 2;
    public static final int UNKNOWN = 3;
    /** An internal error, or a server that cannot be reached. */
    public static final int FAILURE = 4;

    private Exit() {}

    public static int of(Status status) {
        return switch (status) {
            case PASS -> OK;
            case FAIL -> FINDINGS;
            case UNKNOWN -> UNKNOWN;
        };
    }
}
