package io.fabricwatch.formats.table;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes a table as comma-separated UTF-8. */
public final class CsvTables {
    private static final String FORMULA_STARTS = "=+-@";

    private CsvTables() {}

    /** A cell that a spreadsheet would run as a formula gets a leading apostrophe. The stream is left open. */
    public static void write(Table table, OutputStream out) throws IOException {
        CsvWriterSettings settings = new CsvWriterSettings();
        settings.getFormat().setLineSeparator("\n");
        settings.trimValues(false);
        settings.setQuoteEscapingEnabled(true);
        // Spreadsheets in some locales split an unquoted cell at these, and the rest could start a formula.
        settings.setQuotationTriggers(';', '\t', '\r');
        CsvWriter csv = new CsvWriter(settings);
        Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
        text.write(line(csv, table.header()));
        for (List<String> row : table.rows()) {
            text.write(line(csv, row));
        }
        text.flush();
    }

    private static String line(CsvWriter csv, List<String> cells) {
        return csv.writeRowToString(cells.stream().map(CsvTables::inert).toArray(String[]::new)) + "\n";
    }

    private static String inert(String cell) {
        String visible = cell.stripLeading();
        return !visible.isEmpty() && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0 ? "'" + cell : cell;
    }
}
