package io.fabricwatch.formats.ibnetdiscover;

import io.fabricwatch.core.fabric.Capture;
import io.fabricwatch.formats.Source;
import io.fabricwatch.formats.namemap.NodeNameMap;
import io.fabricwatch.formats.scan.Lines;
import io.fabricwatch.formats.scan.Scan;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Reads ibnetdiscover's output as a stream, among whatever else a terminal or a log put around it. */
public final class IbnetdiscoverReader {
    private static final int SECTION_BYTES = 2 << 20;

    private IbnetdiscoverReader() {}

    public static Capture read(Source source, NodeNameMap names) {
        try {
            Optional<Capture> regular = ParallelReader.read(source, names, SECTION_BYTES);
            return regular.isPresent() ? regular.get() : readInOrder(source, names);
        } catch (IOException failure) {
            throw source.unreadable(failure);
        }
    }

    static Capture readInOrder(Source source, NodeNameMap names) throws IOException {
        Scan scan = new Scan(source);
        try (InputStream in = source.open()) {
            Lines lines = new Lines(source, in);
            RecordLayout records = new RecordLayout(lines, new ScanRecords(source, lines, scan));
            PortsLayout ports = new PortsLayout(lines, scan);
            while (lines.next()) {
                LineOutcome outcome = records.read();
                if (outcome != LineOutcome.READ) {
                    settle(outcome == LineOutcome.OTHER ? ports.read() : outcome, source, lines, scan);
                }
            }
        }
        return scan.finish(names);
    }

    private static void settle(LineOutcome outcome, Source source, Lines lines, Scan scan) {
        if (outcome == LineOutcome.OTHER) {
            scan.skip(lines.line(), lines.lineNumber());
        } else if (outcome != LineOutcome.READ && lines.isUnterminated()) {
            scan.cutAt(lines.lineNumber());
        } else if (outcome != LineOutcome.READ) {
            throw source.error(lines.lineNumber(), outcome.complaint());
        }
    }
}
