package io.fabricwatch.core;

/** Input that a user can correct. The message is shown as it is, so it names the place and the cause. */
public class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
