package io.fabricwatch.formats.plan;

import io.fabricwatch.core.fabric.Rate;

/** One row or line that lists a cable. */
record Listing(Device a, Label labelA, Device b, Label labelB, Rate rate, Places places, int row) {
    String where(boolean second) {
        return places.port(row, second);
    }

    /** An end in the plan's own words. */
    String end(boolean second) {
        return second ? b.name() + " port " + labelB.text() : a.name() + " port " + labelA.text();
    }
}
