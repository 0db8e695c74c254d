package io.fabricwatch.formats;

/**
 * One fault in a plan or its HCA map.
 *
 * @param where {@code Sheet!H9} or {@code file:line}
 */
public record PlanError(String where, String message) {
    @Override
    public String toString() {
        return where + ": " + message;
    }
}
