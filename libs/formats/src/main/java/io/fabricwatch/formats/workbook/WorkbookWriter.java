package io.fabricwatch.formats.workbook;

import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.fabric.Node;
import io.fabricwatch.core.fabric.Rate;
import io.fabricwatch.formats.plan.Wording;
import io.fabricwatch.formats.table.CsvTables;
import io.fabricwatch.formats.table.Table;
import io.fabricwatch.formats.table.XlsxTables;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Writes a row for each cable in the DGX SuperPOD layout. Models and speeds have columns, as CSV has no Legend. */
public final class WorkbookWriter {
    private static final List<String> HEADER = List.of(
            "SRC_RACK",
            "SRC_U",
            "SRC_NAME",
            "SRC_HCA_PORT",
            "SRC_MODEL",
            "DST_RACK",
            "DST_U",
            "DST_NAME",
            "DST_PORT",
            "DST_MODEL",
            "SPEED");

    private WorkbookWriter() {}

    public static void writeXlsx(Fabric fabric, OutputStream out) throws IOException {
        XlsxTables.write(List.of(table(new Wording(fabric), true)), out);
    }

    /** Ports are written as {@code P3}: a spreadsheet that opened this file would make a date of {@code 1/2/1}. */
    public static void writeCsv(Fabric fabric, OutputStream out) throws IOException {
        CsvTables.write(table(new Wording(fabric), false), out);
    }

    private static Table table(Wording wording, boolean byPanel) {
        int[] cables = wording.nodes().stream()
                .flatMapToInt(wording.fabric()::linkedSlots)
                .filter(wording::startsCable)
                .toArray();
        return new Table(
                "Cables",
                HEADER,
                () -> Arrays.stream(cables)
                        .mapToObj(slot -> row(wording, slot, byPanel))
                        .iterator());
    }

    private static List<String> row(Wording wording, int slot, boolean byPanel) {
        Fabric fabric = wording.fabric();
        List<String> cells = new ArrayList<>();
        for (int end : new int[] {slot, fabric.peer(slot)}) {
            int number = fabric.nodeOf(end);
            Node node = fabric.node(number);
            cells.add(Objects.requireNonNullElse(node.location().rack(), ""));
            cells.add(Objects.requireNonNullElse(node.location().unit(), ""));
            cells.add(wording.name(number));
            cells.add(node.isAdapter() ? wording.hostPort(end) : wording.switchPort(end, byPanel));
            cells.add(node.isAdapter() ? "HCA" : model(wording, number));
        }
        cells.add(fabric.rate(slot).equals(Rate.ANY) ? "" : fabric.rate(slot).toString());
        return cells;
    }

    private static String model(Wording wording, int node) {
        return (wording.isKnownModel(node) ? "" : "switch ")
                + wording.model(node)
                + (wording.isSplit(node) ? "-split" : "");
    }
}
