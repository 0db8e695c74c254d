package io.fabricwatch.formats.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import io.fabricwatch.formats.Source;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Reads text with commas, semicolons, tabs or bars between its cells. */
final class CsvReader {
    private static final int MAX_CELL = 32_767;
    private static final int MAX_CELLS = 16_384;
    /** Added as a last line: a quote that is never closed swallows it, and every row before it. */
    private static final String END = "\1";

    private CsvReader() {}

    static void read(Source source, Rows rows) {
        String head = new String(source.head(64 << 10), UTF_8);
        if (head.indexOf('\0') >= 0) {
            throw source.error(
                    "is neither a workbook nor UTF-8 text; unpack it, or save it again as .xlsx or CSV UTF-8");
        }
        CsvParser parser = new CsvParser(settings(head));
        int line = 1;
        try {
            parser.beginParsing(
                    new StringReader(source.text().replace("\r\n", "\n").replace('\r', '\n') + "\n" + END));
            for (String[] row = parser.parseNext(); row != null; row = parser.parseNext()) {
                List<String> cells = new ArrayList<>(List.of(row).subList(0, Math.min(row.length, Row.MAX_COLUMNS)));
                if (row.length > 0 && row[row.length - 1].endsWith("\n" + END)) {
                    throw source.error(line, "a quote opens in this row and is never closed");
                }
                rows.add(line, cells);
                line += 1 + breaksIn(row);
            }
        } catch (TextParsingException malformed) {
            throw source.error(
                    line,
                    "a quote in this row is not closed where its cell ends, or the row is over the limit of "
                            + MAX_CELLS + " cells of " + MAX_CELL + " characters");
        }
    }

    private static int breaksIn(String[] row) {
        int breaks = 0;
        for (String cell : row) {
            breaks += cell.indexOf('\n') < 0 ? 0 : (int) count(cell, '\n');
        }
        return breaks;
    }

    private static CsvParserSettings settings(String head) {
        CsvParserSettings settings = new CsvParserSettings();
        // The library's own detection goes by the first rows, which in a plan are often a title.
        char delimiter = Stream.of(',', ';', '\t', '|')
                .max(Comparator.comparingLong(c -> count(head, c)))
                .orElseThrow();
        settings.getFormat().setDelimiter(delimiter);
        settings.getFormat().setLineSeparator("\n");
        settings.setCommentProcessingEnabled(false);
        settings.setSkipEmptyLines(false);
        settings.setNullValue("");
        settings.setEmptyValue("");
        settings.setMaxCharsPerColumn(MAX_CELL);
        settings.setMaxColumns(MAX_CELLS);
        settings.setUnescapedQuoteHandling(UnescapedQuoteHandling.RAISE_ERROR);
        settings.setReadInputOnSeparateThread(false);
        return settings;
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }
}
