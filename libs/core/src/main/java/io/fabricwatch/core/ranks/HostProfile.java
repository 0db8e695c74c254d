package io.fabricwatch.core.ranks;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a scan cannot see of one kind of host.
 *
 * @param hosts their names, kept in lower case; empty for every host
 * @param link what joins the devices inside the host
 * @param gbps the rate of that link; 0 when unknown
 * @param adapters the nearest adapter of each device, from device 0; empty when unknown
 */
public record HostProfile(Set<String> hosts, Protocol link, TopoType topoType, double gbps, List<String> adapters) {
    /** For a host that no profile covers. */
    static final HostProfile UNKNOWN = new HostProfile(Set.of(), Protocol.LOCAL, TopoType.MESH_1D, 0, List.of());

    public HostProfile {
        hosts = hosts.stream()
                .map(host -> host.toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
        hosts = Collections.unmodifiableSet(hosts);
        adapters = List.copyOf(adapters);
    }

    boolean covers(String host) {
        return hosts.isEmpty() || hosts.contains(host.toLowerCase(Locale.ROOT));
    }

    @Nullable
    String nearestAdapter(int device) {
        return device < adapters.size() ? adapters.get(device) : null;
    }
}
