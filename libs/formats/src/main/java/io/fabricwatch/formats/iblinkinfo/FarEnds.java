package io.fabricwatch.formats.iblinkinfo;

import io.fabricwatch.formats.iblinkinfo.PortLine.Address;
import io.fabricwatch.formats.scan.ScannedNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Pairs the two lines of each link. The output names a far end only by LID, port and description, and a LID is 0 until a
 * subnet manager has given one, so a line's partner is the one that says the same the other way round.
 */
final class FarEnds {
    record Listing(ScannedNode node, Address near, Address far, PortLine port, int line) {}

    private record Side(long guid, int lid, int port, String description) {}

    private record Link(Side from, Side to) {}

    private final Map<Link, List<Listing>> byLink = new HashMap<>();

    void add(Listing listing) {
        byLink.computeIfAbsent(new Link(near(listing), far(listing)), link -> new ArrayList<>(1))
                .add(listing);
    }

    /** The lines that may be the other end of this one. */
    List<Listing> of(Listing listing) {
        return byLink.getOrDefault(new Link(far(listing), near(listing)), List.of());
    }

    private static Side near(Listing listing) {
        long guid = listing.far().guid() == 0 ? 0 : listing.near().guid();
        return side(guid, listing.near(), String.valueOf(listing.node().description()));
    }

    private static Side far(Listing listing) {
        return side(listing.far().guid(), listing.far(), listing.port().farDescription());
    }

    /** A description counts only where there is no LID: the output may cut it, or a host change it during the scan. */
    private static Side side(long guid, Address address, String description) {
        return new Side(guid, address.lid(), address.port(), address.lid() == 0 && guid == 0 ? description : "");
    }
}
