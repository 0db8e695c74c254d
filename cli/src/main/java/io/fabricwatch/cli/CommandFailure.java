package io.fabricwatch.cli;

/** Ends a command with this message on standard error and this {@link Exit} status. */
public final class CommandFailure extends RuntimeException {
    private final int status;

    public CommandFailure(int status, String message) {
        super(message);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
