package io.fabricwatch.core.fabric;

import org.jspecify.annotations.Nullable;

/** Where a plan puts a device, in the plan's own spelling. */
public record Location(@Nullable String rack, @Nullable String unit) {
    public static final Location NOWHERE = new Location(null, null);

    public boolean isKnown() {
        return rack != null || unit != null;
    }

    /** {@code rack A04 U12}, with the unknown parts left out. */
    @Override
    public String toString() {
        String height = unit == null ? "" : unit.regionMatches(true, 0, "U", 0, 1) ? unit : "U" + unit;
        return rack == null ? height : ("rack " + rack + " " + height).strip();
    }
}
