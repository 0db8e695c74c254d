package io.fabricwatch.formats.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.fabricwatch.formats.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the sheets of an .xlsx workbook as streams. */
final class XlsxReader {
    private static final String MERGE = "mergeCell";
    private static final int MAX_MERGES = 2_000_000;

    private XlsxReader() {}

    static void read(Source source, Function<String, Rows> sheets) {
        try (BoundedZip zip = BoundedZip.open(source)) {
            OPCPackage book = OPCPackage.open(zip);
            XSSFReader reader = new XSSFReader(book);
            CellValues values = new CellValues(new ReadOnlySharedStringsTable(book, false), reader.getStylesTable());
            XSSFReader.SheetIterator parts = reader.getSheetIterator();
            while (parts.hasNext()) {
                boolean hasMerges;
                try (InputStream xml = parts.next()) {
                    hasMerges = mentionsMerges(xml);
                }
                Rows rows = sheets.apply(parts.getSheetName());
                // Merged cells are listed after the rows that they fill.
                if (hasMerges) {
                    parse(parts.getSheetPart(), new Merges(source, rows));
                }
                parse(parts.getSheetPart(), new SheetXml(values, rows));
            }
        } catch (IOException
                | OpenXML4JException
                | SAXException
                | ParserConfigurationException
                | RuntimeException failure) {
            throw Damage.of(source, failure);
        }
    }

    private static boolean mentionsMerges(InputStream xml) throws IOException {
        String tail = "";
        for (byte[] chunk = xml.readNBytes(1 << 16); chunk.length > 0; chunk = xml.readNBytes(1 << 16)) {
            String text = tail + new String(chunk, ISO_8859_1);
            if (text.contains(MERGE)) {
                return true;
            }
            tail = text.substring(Math.max(0, text.length() - MERGE.length()));
        }
        return false;
    }

    private static void parse(PackagePart sheet, DefaultHandler handler)
            throws IOException, SAXException, ParserConfigurationException {
        XMLReader parser = XMLHelper.newXMLReader();
        parser.setContentHandler(handler);
        parser.setErrorHandler(handler);
        try (InputStream xml = sheet.getInputStream()) {
            parser.parse(new InputSource(xml));
        }
    }

    private static final class Merges extends DefaultHandler {
        private final Source source;
        private final Rows rows;
        private int count;

        Merges(Source source, Rows rows) {
            this.source = source;
            this.rows = rows;
        }

        @Override
        public void startElement(String uri, String name, String qualified, Attributes attributes) {
            if (name.equals(MERGE)) {
                if (++count > MAX_MERGES) {
                    throw source.error("a sheet is over the limit of " + MAX_MERGES + " merged cells");
                }
                CellRangeAddress range = CellRangeAddress.valueOf(attributes.getValue("ref"));
                rows.merge(range.getFirstRow() + 1, range.getLastRow() + 1, range.getFirstColumn());
            }
        }
    }
}
