package io.fabricwatch.topology.picture;

import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.picture.Device;
import io.fabricwatch.core.picture.Face;
import io.fabricwatch.events.LinkJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A device with its ports, as published.
 *
 * @param kind {@code switch}, {@code host} or {@code router}
 */
public record DeviceJson(
        String name,
        String kind,
        Device.Presence presence,
        @Nullable String rack,
        @Nullable String unit,
        List<PartJson> parts) {

    /** A chip or an adapter. */
    public record PartJson(
            @Nullable String name,
            @Nullable String guid,
            @Nullable String model,
            String description,
            List<PortJson> ports) {

        static PartJson of(Face face) {
            Node node = face.node();
            return new PartJson(
                    face.part(),
                    node.guid().isKnown() ? node.guid().toString() : null,
                    node.model(),
                    node.description(),
                    face.ports().stream().map(PortJson::of).toList());
        }
    }

    /** In both links, {@code a} is this port and {@code b} its peer. */
    public record PortJson(
            int port,
            @Nullable String label,
            int cage,
            Face.State state,
            @Nullable LinkJson expected,
            @Nullable LinkJson observed) {

        static PortJson of(Face.Port port) {
            return new PortJson(
                    port.number(),
                    port.label(),
                    port.cage(),
                    port.state(),
                    port.expected() == null ? null : LinkJson.of(port.expected()),
                    port.observed() == null ? null : LinkJson.of(port.observed()));
        }
    }

    static DeviceJson of(Device device, List<Face> faces) {
        return new DeviceJson(
                device.name(),
                kindOf(device),
                device.presence(),
                device.node().location().rack(),
                device.node().location().unit(),
                faces.stream().map(PartJson::of).toList());
    }

    static String kindOf(Device device) {
        return switch (device.node().kind()) {
            case SWITCH -> "switch";
            case ADAPTER -> "host";
            case ROUTER -> "router";
        };
    }
}
