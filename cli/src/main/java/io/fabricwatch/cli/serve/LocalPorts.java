package io.fabricwatch.cli.serve;

import io.fabricwatch.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Ports on the loopback address. */
public final class LocalPorts {
    private static final int HIGHEST = 65_535;

    private LocalPorts() {}

    public static int anyFree() {
        try {
            return bind(0);
        } catch (IOException none) {
            throw new UncheckedIOException(none);
        }
    }

    /** This port if it is free, else any that is. */
    public static int preferring(int port) {
        try {
            return bind(port);
        } catch (IOException taken) {
            return anyFree();
        }
    }

    /** Refuses a port that cannot be listened on, naming the option that set it. */
    public static void requireFree(int port, String option) {
        if (port < 1 || port > HIGHEST) {
            throw new BadInputException(option + " must be between 1 and " + HIGHEST);
        }
        try {
            bind(port);
        } catch (IOException taken) {
            throw new BadInputException(
                    "cannot listen on port " + port + " (" + taken.getMessage() + "); change " + option, taken);
        }
    }

    private static int bind(int port) throws IOException {
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }
}
