package io.fabricwatch.core.hostlist;

import java.util.Comparator;

/** Names as people count them: {@code n2} before {@code n10}. Of two numbers, the one with fewer digits is first. */
public enum NameOrder implements Comparator<String> {
    INSTANCE;

    @Override
    public int compare(String a, String b) {
        int at = 0;
        int shorter = Math.min(a.length(), b.length());
        while (at < shorter && a.charAt(at) == b.charAt(at)) {
            at++;
        }
        int moreA = digitsFrom(a, at);
        int moreB = digitsFrom(b, at);
        boolean inNumber = (moreA > 0 && moreB > 0) || (at > 0 && isDigit(a.charAt(at - 1)));
        if (inNumber && moreA != moreB) {
            return moreA - moreB;
        }
        return at == shorter ? a.length() - b.length() : a.charAt(at) - b.charAt(at);
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static int digitsFrom(String name, int from) {
        int to = from;
        while (to < name.length() && isDigit(name.charAt(to))) {
            to++;
        }
        return to - from;
    }
}
