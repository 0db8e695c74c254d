package io.fabricwatch.core.generate;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.FabricBuilder;
import io.fabricwatch.core.fabric.Guid;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.fabric.NodeKind;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;

/** Plants physical faults in a copy of a fabric. Slots and nodes are always those of the original. */
public final class Faults {
    private final Fabric original;
    private final FabricBuilder faulty;
    private long nextGuid = 0x0200_00c3_0000_0000L;

    public Faults(Fabric original) {
        this.original = original;
        this.faulty = original.toBuilder();
    }

    /** The slot of a port on the single-chip switch of this name. */
    public int port(String switchName, int port) {
        return original.slot(original.devices().firstNode(device(switchName)), port);
    }

    /** Unplugs a cable. */
    public Faults pull(int slot) {
        faulty.disconnect(original.nodeOf(slot), original.portOf(slot));
        return this;
    }

    /** Plugs a cable between two free ports. */
    public Faults plug(int a, int b, Rate rate) {
        if (!faulty.connect(original.nodeOf(a), original.portOf(a), original.nodeOf(b), original.portOf(b), rate)) {
            throw new IllegalArgumentException("a port is taken");
        }
        return this;
    }

    /** Moves one plug to a free port. */
    public Faults move(int from, int to) {
        return pull(from).plug(to, original.peer(from), original.rate(from));
    }

    /** Gives each port the plug of the next, and the last that of the first. Two ports make a swap. */
    public Faults swap(int... slots) {
        for (int slot : slots) {
            pull(slot);
        }
        for (int i = 0; i < slots.length; i++) {
            int next = slots[(i + 1) % slots.length];
            plug(slots[i], original.peer(next), original.rate(next));
        }
        return this;
    }

    public Faults degrade(int slot, Rate rate) {
        return pull(slot).plug(slot, original.peer(slot), rate);
    }

    /** Switches off the host or switch of this name. */
    public Faults powerOff(String name) {
        for (int node : original.devices().nodes(device(name))) {
            faulty.remove(node);
        }
        return this;
    }

    /** Plugs a new adapter with this description into a free port. */
    public Faults addHost(int slot, String description) {
        Guid guid = new Guid(nextGuid++);
        int adapter = faulty.add(Node.scanned(NodeKind.ADAPTER, guid, guid, 1, description));
        faulty.connect(original.nodeOf(slot), original.portOf(slot), adapter, 1, Rate.of(4, Speed.NDR));
        return this;
    }

    /** Gives a node a new GUID, as a spare part has. */
    public Faults replace(int node) {
        Node old = faulty.node(node);
        Guid guid = new Guid(nextGuid++);
        faulty.replace(node, Node.scanned(old.kind(), guid, guid, old.ports(), old.description()));
        for (int port = 1; port <= old.ports(); port++) {
            faulty.setPortGuid(node, port, Guid.NONE);
        }
        return this;
    }

    public Faults describe(int node, String description) {
        faulty.replace(node, faulty.node(node).describedAs(description));
        return this;
    }

    /** The fabric as a scan would find it, which is without the adapters that have lost every link. */
    public Fabric scan() {
        Fabric whole = faulty.build();
        FabricBuilder reached = whole.toBuilder();
        for (int node = 0; node < whole.nodeCount(); node++) {
            if (whole.node(node).isAdapter()
                    && whole.linkedSlots(node).findAny().isEmpty()) {
                reached.remove(node);
            }
        }
        return reached.build();
    }

    private int device(String name) {
        int device =
                Math.max(original.devices().findHost(name), original.devices().findSwitch(name));
        if (device == NONE) {
            throw new IllegalArgumentException("no device is called " + name);
        }
        return device;
    }
}
