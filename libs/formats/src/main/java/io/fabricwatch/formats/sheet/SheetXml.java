package io.fabricwatch.formats.sheet;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/** The rows of one sheet. POI's own handler does not tell a formula that was never calculated from an empty cell. */
final class SheetXml extends DefaultHandler {
    private static final int MAX_CELL = 32_767;

    private final CellValues values;
    private final Rows rows;
    private final StringBuilder stored = new StringBuilder();
    private List<String> cells = new ArrayList<>();
    private int row;
    private int column;
    private @Nullable String type;
    private @Nullable String style;
    private boolean inValue;
    private boolean inPhonetics;
    private boolean isFormula;

    SheetXml(CellValues values, Rows rows) {
        this.values = values;
        this.rows = rows;
    }

    @Override
    public void startElement(String uri, String name, String qualified, Attributes attributes) {
        switch (name) {
            case "row" -> {
                String number = attributes.getValue("r");
                row = number == null ? row + 1 : Integer.parseInt(number);
                column = -1;
                cells = new ArrayList<>();
            }
            case "c" -> {
                String reference = attributes.getValue("r");
                column = reference == null ? column + 1 : columnOf(reference);
                type = attributes.getValue("t");
                style = attributes.getValue("s");
                isFormula = false;
                stored.setLength(0);
            }
            case "v", "t" -> inValue = !inPhonetics;
            case "rPh" -> inPhonetics = true;
            case "f" -> isFormula = true;
            default -> {}
        }
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (inValue && stored.length() < MAX_CELL) {
            stored.append(text, start, length);
        }
    }

    @Override
    public void endElement(String uri, String name, String qualified) {
        switch (name) {
            case "row" -> rows.add(row, cells);
            case "c" -> {
                boolean uncalculated = isFormula && stored.isEmpty() && !"str".equals(type);
                Rows.put(cells, column, uncalculated ? "=" : values.text(stored.toString(), type, style));
            }
            case "v", "t" -> inValue = false;
            case "rPh" -> inPhonetics = false;
            default -> {}
        }
    }

    private static int columnOf(String reference) {
        int number = 0;
        for (int i = 0; i < reference.length() && reference.charAt(i) >= 'A'; i++) {
            number = number * 26 + reference.charAt(i) - 'A' + 1;
        }
        return number - 1;
    }
}
