package io.fabricwatch.formats.sheet;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.formats.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ChecksumInputStream;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;

/**
 * The parts of a workbook, each unpacked only while it is read and only up to a limit. POI's own guards are settings
 * of the whole process, and for input that is not a file it unpacks everything into memory first.
 */
final class BoundedZip extends ZipFileZipEntrySource {
    private static final long MAX_TOTAL = 1L << 30;
    private static final long MAX_STRINGS = 128 << 20;
    /** For the parts that POI holds as a tree, such as styles. Smaller parts may also be packed as tightly as they like. */
    private static final long MAX_OTHER = 16 << 20;

    private static final int MAX_RATIO = 100;
    private static final int MAX_PARTS = 5_000;

    private final Source source;

    private BoundedZip(Source source, ZipFile zip) {
        super(zip);
        this.source = source;
    }

    static BoundedZip open(Source source) throws IOException {
        ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(source.bytes()))
                .get();
        long total = 0;
        int parts = 0;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            total += Math.min(entry.getSize(), MAX_TOTAL + 1);
            if (total > MAX_TOTAL || ++parts > MAX_PARTS) {
                throw tooLarge(source, (MAX_TOTAL >> 20) + " MiB in " + MAX_PARTS + " parts");
            }
            if (entry.getSize() > MAX_OTHER && entry.getSize() / MAX_RATIO > entry.getCompressedSize()) {
                throw tooLarge(source, MAX_RATIO + " times its packed size");
            }
        }
        return new BoundedZip(source, zip);
    }

    @Override
    public InputStream getInputStream(ZipArchiveEntry entry) throws IOException {
        String name = entry.getName();
        long most =
                name.matches(".*worksheets/[^/]*") ? MAX_TOTAL : name.endsWith("trings.xml") ? MAX_STRINGS : MAX_OTHER;
        if (entry.getSize() > most) {
            throw tooLarge(source, (most >> 20) + " MiB for a part of its kind");
        }
        // A part that is longer than it claims is cut off there, and then fails its checksum.
        return ChecksumInputStream.builder()
                .setInputStream(BoundedInputStream.builder()
                        .setInputStream(super.getInputStream(entry))
                        .setMaxCount(entry.getSize())
                        .get())
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .setCountThreshold(entry.getSize())
                .get();
    }

    private static BadInputException tooLarge(Source source, String limit) {
        return source.error("the workbook expands to more than the limit of " + limit + "; save the cables as CSV");
    }
}
