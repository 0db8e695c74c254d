package io.fabricwatch.formats.sheet;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.formats.Source;

/** POI throws exceptions of many kinds at a damaged workbook, and all mean the same to its owner. */
final class Damage {
    private Damage() {}

    static BadInputException of(Source source, Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof BadInputException known) {
                return known;
            }
        }
        return new BadInputException(
                source.name()
                        + ": the workbook is corrupt, cut short or of another kind; open it and save it again as .xlsx",
                failure);
    }
}
