package io.fabricwatch.events;

import io.fabricwatch.core.deviation.Link;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;
import org.jspecify.annotations.Nullable;

/** A link, as published. An unknown width or speed is left out. */
public record LinkJson(
        EndJson a,
        EndJson b,
        @Nullable Integer width,
        @Nullable String speed) {
    public static LinkJson of(Link link) {
        Rate rate = link.rate();
        return new LinkJson(
                EndJson.of(link.a()),
                EndJson.of(link.b()),
                rate.width() == 0 ? null : rate.width(),
                rate.speed() == Speed.UNKNOWN ? null : rate.speed().name());
    }

    public Link toLink() {
        Rate rate = Rate.of(width == null ? 0 : width, speed == null ? Speed.UNKNOWN : Speed.named(speed));
        return new Link(a.toEnd(), b.toEnd(), rate);
    }
}
