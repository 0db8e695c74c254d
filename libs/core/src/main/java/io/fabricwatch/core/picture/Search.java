package io.fabricwatch.core.picture;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Guid;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.hostlist.NameOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds devices by a part of a name, of a node description, or of a node, port or system GUID. */
final class Search {
    /** Fewer digits are in most GUIDs, and are more likely part of a name. */
    private static final Pattern GUID_DIGITS = Pattern.compile("[0-9a-f]{4,16}");
    /** How tools write GUIDs: {@code 0x0002c9...}, {@code S-0002c9...}, {@code 0002:c903:...}. */
    private static final Pattern GUID_DRESS = Pattern.compile("^0x|^[shr]-|:");

    private final Overlay overlay;
    private final String text;
    private final @Nullable String digits;

    /** From the best to the worst. */
    private enum Fit {
        WHOLE_NAME,
        START_OF_NAME,
        IN_NAME,
        ELSEWHERE
    }

    private record Candidate(Fit fit, Picture.Hit hit) {}

    Search(Overlay overlay, String query) {
        this.overlay = overlay;
        text = query.strip().toLowerCase(Locale.ROOT);
        String bare = GUID_DRESS.matcher(text).replaceAll("");
        digits = GUID_DIGITS.matcher(bare).matches() ? bare : null;
    }

    List<Picture.Hit> best(int most) {
        return overlay.devices.stream()
                .map(this::judge)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(Candidate::fit)
                        .thenComparing(candidate -> candidate.hit().device().name(), NameOrder.INSTANCE))
                .limit(most)
                .map(Candidate::hit)
                .toList();
    }

    private @Nullable Candidate judge(Device device) {
        String name = device.name().toLowerCase(Locale.ROOT);
        if (name.contains(text)) {
            Fit fit = name.equals(text) ? Fit.WHOLE_NAME : name.startsWith(text) ? Fit.START_OF_NAME : Fit.IN_NAME;
            return new Candidate(fit, new Picture.Hit(device, null));
        }
        for (Device.Part part : device.parts) {
            String found = within(overlay.scan.fabric, part.scanned());
            found = found != null ? found : within(overlay.master.fabric, part.planned());
            if (found != null) {
                return new Candidate(Fit.ELSEWHERE, new Picture.Hit(device, found));
            }
        }
        return null;
    }

    private @Nullable String within(Fabric fabric, int number) {
        if (number == NONE) {
            return null;
        }
        Node node = fabric.node(number);
        if (node.description().toLowerCase(Locale.ROOT).contains(text)) {
            return node.description();
        }
        Guid guid = fits(node.guid()) ? node.guid() : node.systemGuid();
        for (int slot = fabric.firstSlot(number); slot < fabric.endSlot(number) && !fits(guid); slot++) {
            guid = fabric.portGuid(slot);
        }
        return fits(guid) ? guid.toString() : null;
    }

    private boolean fits(Guid guid) {
        return digits != null && guid.isKnown() && guid.digits().contains(digits);
    }
}
