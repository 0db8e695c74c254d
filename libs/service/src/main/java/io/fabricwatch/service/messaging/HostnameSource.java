package io.fabricwatch.service.messaging;

import io.smallrye.config.common.MapBackedConfigSource;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Map;

/** Gives {@code fabricwatch.hostname}, from which a replica's default identity in its consumer groups is made. */
public final class HostnameSource extends MapBackedConfigSource {
    public HostnameSource() {
        super("hostname", Map.of("fabricwatch.hostname", hostname()), 90);
    }

    private static String hostname() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException unresolved) {
            return System.getenv().getOrDefault("HOSTNAME", "localhost");
        }
    }
}
