package io.fabricwatch.formats.sheet;

import io.fabricwatch.formats.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.CellRangeAddress;

/** Reads the old binary format, whole: its sheets stop at 65,536 rows. An encrypted .xlsx has the same container. */
final class XlsReader {
    private static final int MAX_BYTES = 64 << 20;
    private static final String ENCRYPTED = "the workbook is encrypted; save a copy without a password";

    private XlsReader() {}

    static void read(Source source, Function<String, Rows> sheets) {
        try (HSSFWorkbook book = open(source)) {
            for (var sheet : book) {
                Rows rows = sheets.apply(sheet.getSheetName());
                for (CellRangeAddress range : sheet.getMergedRegions()) {
                    rows.merge(range.getFirstRow() + 1, range.getLastRow() + 1, range.getFirstColumn());
                }
                for (var row : sheet) {
                    List<String> cells = new ArrayList<>();
                    row.forEach(cell -> Rows.put(cells, cell.getColumnIndex(), text(cell)));
                    rows.add(row.getRowNum() + 1, cells);
                }
            }
        } catch (IOException | RuntimeException failure) {
            throw failure instanceof EncryptedDocumentException ? source.error(ENCRYPTED) : Damage.of(source, failure);
        }
    }

    private static HSSFWorkbook open(Source source) throws IOException {
        byte[] bytes = source.bytes();
        if (bytes.length > MAX_BYTES) {
            throw source.error("is over the limit of " + (MAX_BYTES >> 20) + " MiB for .xls; save it as .xlsx");
        }
        POIFSFileSystem container = new POIFSFileSystem(new ByteArrayInputStream(bytes));
        if (container.getRoot().hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)) {
            throw source.error(ENCRYPTED);
        }
        return new HSSFWorkbook(container, false);
    }

    private static String text(Cell cell) {
        return switch (cell.getCellType() == CellType.FORMULA
                ? cell.getCachedFormulaResultType()
                : cell.getCellType()) {
            case STRING -> cell.getStringCellValue();
            case NUMERIC -> Numbers.text(cell.getNumericCellValue(), DateUtil.isCellDateFormatted(cell));
            case BOOLEAN -> Boolean.toString(cell.getBooleanCellValue());
            case ERROR -> "#VALUE!";
            default -> "";
        };
    }
}
