package io.fabricwatch.formats.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Hands on the rows of one sheet. A cell merged downwards stands in each of its rows. */
final class Rows {
    private record Span(int lastRow, String text) {}

    private final Sheet sheet;
    private final Consumer<Row> reader;
    /** The last row of each merged cell, by its first row and its column. */
    private final Map<Long, Integer> merged = new HashMap<>();

    private final Map<Integer, Span> open = new HashMap<>();

    Rows(Sheet sheet, Consumer<Row> reader) {
        this.sheet = sheet;
        this.reader = reader;
    }

    /** To be called before the first row. */
    void merge(int firstRow, int lastRow, int column) {
        if (lastRow > firstRow && column >= 0 && column < Row.MAX_COLUMNS) {
            merged.put(key(firstRow, column), lastRow);
        }
    }

    void add(int number, List<String> cells) {
        Row row = new Row(sheet, number, cells);
        if (row.firstText().isEmpty()) {
            return;
        }
        open.values().removeIf(span -> span.lastRow() < number);
        open.forEach((column, span) -> put(cells, column, span.text()));
        for (int column = 0; column < cells.size() && !merged.isEmpty(); column++) {
            Integer lastRow = merged.remove(key(number, column));
            if (lastRow != null) {
                open.put(column, new Span(lastRow, cells.get(column)));
            }
        }
        reader.accept(row);
    }

    static void put(List<String> cells, int column, String text) {
        if (column >= 0 && column < Row.MAX_COLUMNS) {
            while (cells.size() <= column) {
                cells.add("");
            }
            cells.set(column, text);
        }
    }

    private static long key(int row, int column) {
        return (long) row * Row.MAX_COLUMNS + column;
    }
}
