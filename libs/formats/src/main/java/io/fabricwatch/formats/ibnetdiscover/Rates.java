package io.fabricwatch.formats.ibnetdiscover;

import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.core.fabric.Speed;
import io.fabricwatch.formats.scan.Lines;

/** Reads {@code 4xHDR} and {@code 4x HDR}. */
final class Rates {
    /** Newest first, as most fabrics are, but FDR10 before the FDR that it starts with. */
    private static final Speed[] SPEEDS = {
        Speed.NDR, Speed.HDR, Speed.XDR, Speed.EDR, Speed.FDR10, Speed.FDR, Speed.QDR, Speed.DDR, Speed.SDR
    };

    private Rates() {}

    /** The first rate from the cursor on, or {@link Rate#ANY}. The cursor stops after it. */
    static Rate next(Lines line) {
        while (line.peek() != 0) {
            int width = line.number();
            if (width == Lines.NO_NUMBER) {
                line.moveTo(line.position() + 1);
            } else if (line.take('x')) {
                line.skipBlanks();
                return Rate.of(width <= Rate.MAX_WIDTH ? width : 0, speed(line));
            }
        }
        return Rate.ANY;
    }

    /** The last rate of the line, which is found sooner than the first where a LID comes before it. */
    static Rate last(Lines line) {
        int times = line.findLast('x');
        if (times < 0) {
            return Rate.ANY;
        }
        line.moveTo(Math.max(line.position(), times - 2));
        line.skipBlanks();
        return next(line);
    }

    private static Speed speed(Lines line) {
        for (Speed speed : SPEEDS) {
            if (line.take(speed.name())) {
                return speed;
            }
        }
        return Speed.UNKNOWN;
    }
}
