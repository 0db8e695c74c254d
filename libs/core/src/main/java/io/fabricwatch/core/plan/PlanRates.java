package io.fabricwatch.core.plan;

import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rates as plans write them: {@code 4x-100G}, {@code 4x 100G}, {@code 4xNDR}, {@code 4x}, {@code HDR100}. */
public final class PlanRates {
    public static final String ADVICE = "write lanes and the speed of one lane, as in 4x-100G or 4xNDR";

    private static final Pattern RATE =
            Pattern.compile("(?:(1|2|3|4|8|12) ?X)?[ -]*(?:(\\d{1,3}(?:[.,]\\d+)?) ?G(?:BPS|B/S)?|([A-Z]DR|FDR10))?");

    private PlanRates() {}

    /** Null for text that is no rate. */
    public static @Nullable Rate parse(String text) {
        String upper = text.toUpperCase(Locale.ROOT);
        if (upper.equals("HDR100") || upper.equals("NDR200")) {
            return Rate.of(2, Speed.named(upper.substring(0, 3)));
        }
        Matcher match = RATE.matcher(upper);
        if (!match.matches()) {
            return null;
        }
        int width = match.group(1) == null ? 0 : Integer.parseInt(match.group(1));
        if (match.group(2) == null && match.group(3) == null) {
            return Rate.of(width, Speed.UNKNOWN);
        }
        Speed speed = match.group(2) == null
                ? Speed.named(match.group(3))
                : Speed.ofLane(Double.parseDouble(match.group(2).replace(',', '.')));
        return speed == Speed.UNKNOWN ? null : Rate.of(width, speed);
    }

    /** {@code 4x-100G}, with the unknown parts left out. */
    public static String write(Rate rate) {
        List<String> parts = new ArrayList<>();
        if (rate.width() > 0) {
            parts.add(rate.width() + "x");
        }
        if (rate.speed() == Speed.FDR10) {
            parts.add("FDR10");
        } else if (rate.speed() != Speed.UNKNOWN) {
            parts.add(BigDecimal.valueOf(rate.speed().laneGbps())
                            .stripTrailingZeros()
                            .toPlainString() + "G");
        }
        return String.join("-", parts);
    }
}
