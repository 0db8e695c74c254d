package io.fabricwatch.core.deviation;

import java.util.Collection;

/** The verdict on a fabric. */
public enum Status {
    PASS,
    FAIL,
    /** The data cannot tell. */
    UNKNOWN;

    /** The verdict on whole, fresh data with these unsilenced deviations. */
    public static Status of(Collection<Deviation> deviations) {
        for (Deviation deviation : deviations) {
            if (deviation.severity() != Severity.INFO) {
                return FAIL;
            }
        }
        return PASS;
    }
}
