package io.fabricwatch.core.hostlist;

import io.fabricwatch.core.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** Reads one hostlist. Sizes are checked before names are made, so an enormous range costs nothing to refuse. */
final class Expansion {
    private static final int MAX_NAME_LENGTH = 255;
    private static final int QUOTED_LENGTH = 60;

    private final String text;
    private final List<String> names = new ArrayList<>();
    private int itemStart;
    private int at;

    Expansion(String text) {
        this.text = text;
    }

    List<String> names() {
        while (at < text.length()) {
            if (atSeparator()) {
                at++;
            } else {
                itemStart = at;
                names.addAll(item());
            }
        }
        return names;
    }

    private boolean atSeparator() {
        return text.charAt(at) == ',' || Character.isWhitespace(text.charAt(at));
    }

    private List<String> item() {
        List<String> made = List.of("");
        while (at < text.length() && !atSeparator()) {
            int room = (Hostlist.MAX_NAMES - names.size()) / made.size();
            List<String> endings = text.charAt(at) == '[' ? bracket(room) : List.of(literal());
            if (endings.size() > room) {
                throw tooMany();
            }
            made = multiply(made, endings);
        }
        return made;
    }

    private List<String> multiply(List<String> starts, List<String> endings) {
        List<String> product = new ArrayList<>(starts.size() * endings.size());
        for (String start : starts) {
            for (String ending : endings) {
                if (start.length() + ending.length() > MAX_NAME_LENGTH) {
                    throw bad("a name is longer than " + MAX_NAME_LENGTH + " characters");
                }
                product.add(start.concat(ending));
            }
        }
        return product;
    }

    private String literal() {
        int from = at;
        for (; at < text.length() && !atSeparator() && text.charAt(at) != '['; at++) {
            if (text.charAt(at) == ']') {
                throw bad("']' has no '[' before it");
            }
        }
        return text.substring(from, at);
    }

    private List<String> bracket(int room) {
        int close = text.indexOf(']', at);
        if (close < 0) {
            throw bad("'[' is never closed");
        }
        List<String> numbers = new ArrayList<>();
        for (String range : text.substring(at + 1, close).split(",", -1)) {
            int dash = range.indexOf('-');
            String first = (dash < 0 ? range : range.substring(0, dash)).strip();
            long low = number(first);
            long high = dash < 0 ? low : number(range.substring(dash + 1).strip());
            if (high < low) {
                throw bad("the range " + low + "-" + high + " runs backwards");
            }
            if (high - low >= room - numbers.size()) {
                throw tooMany();
            }
            for (long number = low; number <= high; number++) {
                numbers.add(NumberedName.pad(number, first.length()));
            }
        }
        at = close + 1;
        return numbers;
    }

    private long number(String digits) {
        boolean valid = !digits.isEmpty() && digits.length() <= NumberedName.MAX_DIGITS;
        for (int i = 0; valid && i < digits.length(); i++) {
            valid = NameOrder.isDigit(digits.charAt(i));
        }
        if (!valid) {
            throw bad("brackets take numbers and ranges of up to " + NumberedName.MAX_DIGITS
                    + " digits, as in gpu[01-16,20]");
        }
        return Long.parseLong(digits);
    }

    private BadInputException tooMany() {
        return bad("it stands for more than " + Hostlist.MAX_NAMES + " names, which is the limit");
    }

    private BadInputException bad(String cause) {
        int end = Math.min(text.length(), itemStart + QUOTED_LENGTH);
        String quoted = text.substring(itemStart, end).replaceAll("\\p{Cntrl}", " ");
        return new BadInputException("bad hostlist '" + quoted + (end < text.length() ? "..." : "") + "': " + cause);
    }
}
