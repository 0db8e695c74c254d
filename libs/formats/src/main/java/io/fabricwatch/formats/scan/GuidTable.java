package io.fabricwatch.formats.scan;

/** Numbers by GUID, without the boxing that a {@code HashMap} would do on every line of a scan. */
public final class GuidTable {
    public static final int ABSENT = -1;

    /** Each GUID beside its number, so that a look-up touches one cache line. A GUID of 0 marks a free pair. */
    private long[] pairs;

    private int size;

    public GuidTable(int expected) {
        pairs = new long[Integer.highestOneBit(Math.max(1, 4 * expected - 1)) * 2];
    }

    public int get(long guid) {
        int at = position(pairs, guid);
        return pairs[at] == 0 ? ABSENT : (int) pairs[at + 1];
    }

    /** Says whether the GUID is new. It must not be 0. */
    public boolean put(long guid, int number) {
        if (++size * 4 > pairs.length) {
            grow();
        }
        int at = position(pairs, guid);
        boolean fresh = pairs[at] == 0;
        pairs[at] = guid;
        pairs[at + 1] = number;
        return fresh;
    }

    private void grow() {
        long[] larger = new long[pairs.length * 2];
        for (int from = 0; from < pairs.length; from += 2) {
            if (pairs[from] != 0) {
                int to = position(larger, pairs[from]);
                larger[to] = pairs[from];
                larger[to + 1] = pairs[from + 1];
            }
        }
        pairs = larger;
    }

    private static int position(long[] pairs, long guid) {
        int mask = pairs.length - 2;
        int at = (int) ((guid * 0x9E3779B97F4A7C15L) >>> 36) & mask;
        while (pairs[at] != 0 && pairs[at] != guid) {
            at = (at + 2) & mask;
        }
        return at;
    }
}
