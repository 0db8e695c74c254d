package io.fabricwatch.formats.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabricwatch.formats.Source;
import java.io.IOException;
import java.io.InputStream;

/** A cursor over the lines of a stream. It makes no object per line: a large scan has over a million. */
public final class Lines {
    /** What {@link #number} gives where no digit stands. */
    public static final int NO_NUMBER = -1;

    private static final int MAX_LINE = 256 << 10;

    private final Source source;
    private final InputStream in;
    private final byte[] buffer = new byte[MAX_LINE + 1];
    private int filled;
    private int following;
    private boolean exhausted;
    private boolean afterReturn;
    private int lineNumber;
    private int start;
    private int end;
    private int at;

    public Lines(Source source, InputStream in) {
        this.source = source;
        this.in = in;
    }

    /** Moves to the first character of the next line that is not blank, and says whether there is one. */
    public boolean next() throws IOException {
        while (true) {
            int stop = lineEnd(following);
            if (stop == filled && !exhausted) {
                refill();
                continue;
            }
            if (following >= filled) {
                return false;
            }
            boolean secondHalfOfBreak = afterReturn && stop == following && buffer[stop] == '\n';
            lineNumber += secondHalfOfBreak ? 0 : 1;
            afterReturn = buffer[stop] == '\r';
            at = following;
            end = stop;
            following = stop + 1;
            if (lineNumber == 1 && end - at >= 3 && buffer[at] == (byte) 0xef && buffer[at + 1] == (byte) 0xbb) {
                at += 3;
            }
            skipBlanks();
            start = at;
            if (at < end) {
                return true;
            }
        }
    }

    private int lineEnd(int from) {
        byte[] bytes = buffer;
        int limit = filled;
        for (int i = from; i < limit; i++) {
            byte b = bytes[i];
            if (b <= '\r' && (b == '\n' || b == '\r')) {
                return i;
            }
        }
        return limit;
    }

    private void refill() throws IOException {
        int kept = filled - following;
        if (kept == MAX_LINE) {
            throw source.error(lineNumber + 1, "the line is over " + (MAX_LINE >> 10) + " KiB long; is this a scan?");
        }
        System.arraycopy(buffer, following, buffer, 0, kept);
        following = 0;
        filled = kept + in.readNBytes(buffer, kept, MAX_LINE - kept);
        exhausted = filled < MAX_LINE;
    }

    public int lineNumber() {
        return lineNumber;
    }

    /** Whether the input ends in this line with no line break, as a file that was cut does. */
    public boolean isUnterminated() {
        return end == filled;
    }

    /** The character under the cursor, or 0 at the end of the line. */
    public int peek() {
        return at < end ? buffer[at] : 0;
    }

    public int position() {
        return at;
    }

    public void moveTo(int position) {
        at = position;
    }

    public void skipBlanks() {
        while (at < end && (buffer[at] == ' ' || buffer[at] == '\t')) {
            at++;
        }
    }

    /** Steps over this character if it is next. */
    public boolean take(char expected) {
        boolean found = at < end && buffer[at] == expected;
        at += found ? 1 : 0;
        return found;
    }

    /** Steps over this ASCII text if it is next. */
    public boolean take(String expected) {
        int length = expected.length();
        if (end - at < length) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (buffer[at + i] != expected.charAt(i)) {
                return false;
            }
        }
        at += length;
        return true;
    }

    /** Reads up to nine decimal digits. */
    public int number() {
        int from = at;
        int value = 0;
        while (at < end && at - from < 9 && buffer[at] >= '0' && buffer[at] <= '9') {
            value = value * 10 + buffer[at++] - '0';
        }
        return at == from ? NO_NUMBER : value;
    }

    /** Reads up to sixteen hex digits; none give 0. */
    public long hex() {
        long value = 0;
        int i = at;
        for (int limit = Math.min(end, at + 16); i < limit; i++) {
            int b = buffer[i];
            int digit = b <= '9' ? b - '0' : (b | 0x20) - 'a' + 10;
            if (digit < (b <= '9' ? 0 : 10) || digit > 15) {
                break;
            }
            value = value << 4 | digit;
        }
        at = i;
        return value;
    }

    /** Where this character next stands, or -1. */
    public int find(char wanted) {
        for (int i = at; i < end; i++) {
            if (buffer[i] == wanted) {
                return i;
            }
        }
        return -1;
    }

    /** Where this character last stands in the rest of the line, or -1. */
    public int findLast(char wanted) {
        for (int i = end - 1; i >= at; i--) {
            if (buffer[i] == wanted) {
                return i;
            }
        }
        return -1;
    }

    public String text(int from, int to) {
        return new String(buffer, from, to - from, UTF_8);
    }

    /** The line from the cursor on. */
    public String rest() {
        return text(at, end);
    }

    public String line() {
        return text(start, end);
    }
}
