package io.fabricwatch.core.plan;

import io.fabricwatch.core.fabric.Panel;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A common switch, which needs no IBNL file.
 *
 * @param ports the highest port of a chip that takes a cable
 * @param reported the number of ports that a chip reports
 */
public record SwitchModel(Panel panel, int ports, int reported, boolean isDirector) {
    private record Known(Pattern name, SwitchModel model) {
        Known(String name, Panel panel, int ports, int reported, boolean isDirector) {
            this(Pattern.compile("M?(?:" + name + ").*"), new SwitchModel(panel, ports, reported, isDirector));
        }
    }

    private static final List<Known> KNOWN = List.of(
            new Known("QM97", Panel.NDR, 64, 65, false),
            new Known("QM87", Panel.NUMBERED, 40, 41, false),
            // The ports past 144 have no cage, and may still be cabled for management.
            new Known("Q34", Panel.XDR, 148, 145, false),
            new Known("SB78", Panel.NUMBERED, 36, 37, false),
            new Known("SB77|SX6036|SX6025|IS503|IS502[45]", Panel.NUMBERED, 36, 36, false),
            new Known("SX601[58]|IS5023", Panel.NUMBERED, 18, 18, false),
            new Known("SX6012|SX6005", Panel.NUMBERED, 12, 12, false),
            new Known("CS85", Panel.NUMBERED, 80, 41, true),
            new Known("CS75|SX65", Panel.NUMBERED, 36, 36, true));

    /** One stray number past the last port is a mistake; this many show that the ports are split. */
    private static final int SIGNS_OF_A_SPLIT = 3;

    public static @Nullable SwitchModel named(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        return KNOWN.stream()
                .filter(known -> known.name().matcher(upper).matches())
                .map(Known::model)
                .findFirst()
                .orElse(null);
    }

    /** A switch of unknown model with this panel. */
    public static SwitchModel withPanel(Panel panel) {
        return new SwitchModel(panel, panel.dataPorts(), panel == Panel.NUMBERED ? 0 : panel.dataPorts() + 1, false);
    }

    /** This model with every port split in two, where it can be. */
    public SwitchModel split() {
        if (panel == Panel.NDR) {
            return withPanel(Panel.NDR_SPLIT);
        }
        return panel == Panel.NUMBERED && ports == 40 ? withPanel(Panel.HDR_SPLIT) : this;
    }

    /** This model, split if its labels show that. Halved cables make one high number enough. */
    public SwitchModel configuredFor(Collection<SwitchLabel> labels, boolean halvedCables) {
        long beyond = labels.stream()
                .filter(label -> label.isSingle() && label.first() > ports && label.first() <= 2 * ports)
                .count();
        boolean splitLabels = panel == Panel.NDR
                ? labels.stream().anyMatch(label -> label.numbers().size() == 4)
                : PanelReading.hasHalves(labels);
        return splitLabels || beyond >= (halvedCables ? 1 : SIGNS_OF_A_SPLIT) ? split() : this;
    }
}
