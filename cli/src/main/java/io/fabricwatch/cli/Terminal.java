package io.fabricwatch.cli;

import java.io.Console;
import java.util.Optional;

/** The terminal of a command whose input and output are both a person's. */
public final class Terminal {
    private Terminal() {}

    public static Optional<Console> attached() {
        return Optional.ofNullable(System.console()).filter(Terminal::isReal);
    }

    /** JDK 22 to 24 give a console even without a terminal, and added the method that tells. */
    private static boolean isReal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }
}
