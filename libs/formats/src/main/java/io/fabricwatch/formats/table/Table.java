package io.fabricwatch.formats.table;

import java.util.List;

/**
 * A named sheet of text.
 *
 * @param rows read once for each write, so a large table need never be held in memory
 */
public record Table(String name, List<String> header, Iterable<List<String>> rows) {
    public Table {
        header = List.copyOf(header);
    }
}
