package io.fabricwatch.core.fabric;

/**
 * The width and speed of a link. Either may be unknown; in a master that means that any will do.
 *
 * @param width lanes, or 0 when unknown
 */
public record Rate(int width, Speed speed) {
    public static final int MAX_WIDTH = 15;
    public static final Rate ANY = new Rate(0, Speed.UNKNOWN);

    private static final Rate[] BY_CODE = new Rate[256];

    static {
        for (Speed speed : Speed.values()) {
            for (int width = 0; width <= MAX_WIDTH; width++) {
                Rate rate = new Rate(width, speed);
                BY_CODE[rate.code() & 0xff] = rate;
            }
        }
    }

    public Rate {
        if (width < 0 || width > MAX_WIDTH) {
            throw new IllegalArgumentException("no link has " + width + " lanes");
        }
    }

    /** A shared instance, for readers that meet a rate on every line. */
    public static Rate of(int width, Speed speed) {
        return width >= 0 && width <= MAX_WIDTH ? BY_CODE[speed.generation() << 4 | width] : new Rate(width, speed);
    }

    /** The nominal rate of all lanes, or 0 when unknown. */
    public double gbps() {
        return width * speed.laneGbps();
    }

    /** Whether this is known to be narrower or slower than {@code other}. */
    public boolean isBelow(Rate other) {
        return (width != 0 && width < other.width) || speed.isSlowerThan(other.speed);
    }

    /** The narrower known width with the slower known speed. */
    public Rate lower(Rate other) {
        int lanes = width == 0 || (other.width != 0 && other.width < width) ? other.width : width;
        return of(lanes, speed == Speed.UNKNOWN || other.speed.isSlowerThan(speed) ? other.speed : speed);
    }

    byte code() {
        return (byte) (speed.generation() << 4 | width);
    }

    static Rate ofCode(byte code) {
        return BY_CODE[code & 0xff];
    }

    // A record's own versions are linked on first use, and are slow until the optimising compiler has seen them.
    @Override
    public boolean equals(Object other) {
        return other instanceof Rate rate && rate.width == width && rate.speed == speed;
    }

    @Override
    public int hashCode() {
        return code();
    }

    /** {@code 4xHDR}, with the unknown parts left out. */
    @Override
    public String toString() {
        String known = (width == 0 ? "" : width + "x") + (speed == Speed.UNKNOWN ? "" : speed.name());
        return known.isEmpty() ? "any rate" : known;
    }
}
