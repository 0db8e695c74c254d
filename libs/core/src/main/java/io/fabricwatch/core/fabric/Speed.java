package io.fabricwatch.core.fabric;

/** The signalling generation of a link's lanes. */
public enum Speed {
    /** Not given, or a generation newer than this list. Neither slower nor faster than any other. */
    UNKNOWN(0, 0),
    SDR(1, 2.5),
    DDR(2, 5),
    QDR(3, 10),
    FDR10(4, 10),
    FDR(5, 14),
    EDR(6, 25),
    HDR(7, 50),
    NDR(8, 100),
    XDR(9, 200);

    private final int generation;
    private final double laneGbps;

    Speed(int generation, double laneGbps) {
        this.generation = generation;
        this.laneGbps = laneGbps;
    }

    /** The speed of this name in any letter case, else {@link #UNKNOWN}. */
    public static Speed named(String name) {
        for (Speed speed : values()) {
            if (speed.name().equalsIgnoreCase(name)) {
                return speed;
            }
        }
        return UNKNOWN;
    }

    /** The oldest speed whose lanes carry this many Gb/s, else {@link #UNKNOWN}. */
    public static Speed ofLane(double gbps) {
        for (Speed speed : values()) {
            if (speed.laneGbps == gbps) {
                return speed;
            }
        }
        return UNKNOWN;
    }

    /** The nominal rate of one lane. */
    public double laneGbps() {
        return laneGbps;
    }

    public boolean isSlowerThan(Speed other) {
        return this != UNKNOWN && generation < other.generation;
    }

    /** Grows with speed, and never changes: stored graphs hold it. */
    int generation() {
        return generation;
    }
}
