package io.fabricwatch.formats.sheet;

/**
 * A sheet of a workbook, or a CSV file.
 *
 * @param name as messages show it
 */
public record Sheet(String name, boolean isCsv) {
    /** {@code Sheet!H9} or {@code file:9}. Rows count from 1, and columns from 0. */
    public String where(int row, int column) {
        return isCsv ? name + ":" + row : name + "!" + letters(Math.max(column, 0)) + row;
    }

    private static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }
}
