package io.fabricwatch.standalone.backup;

import static java.util.Objects.requireNonNull;

import io.fabricwatch.cli.backup.Backups;
import java.time.Instant;
import java.util.List;

/**
 * A backup's table of contents.
 *
 * @param format the layout of the file, which is apart from the versions of the schemas in it
 */
record Manifest(int format, String release, Instant takenAt, List<Part> schemas) {
    static final int FORMAT = 1;

    Manifest {
        requireNonNull(release);
        requireNonNull(takenAt);
        schemas = List.copyOf(schemas);
    }

    /** One schema, with the number of its last migration. */
    record Part(String name, String version, List<Rows> tables) {
        Part {
            requireNonNull(name);
            requireNonNull(version);
            tables = List.copyOf(tables);
        }
    }

    /** One table, whose rows are an entry of their own in the text format of COPY. */
    record Rows(String name, List<String> columns, long count) {
        Rows {
            requireNonNull(name);
            columns = List.copyOf(columns);
        }
    }

    static String entry(String schema, String table) {
        return schema + "/" + table + ".tsv";
    }

    Backups.Contents contents() {
        return new Backups.Contents(
                takenAt,
                release,
                count("topology", "fabric"),
                count("topology", "revision"),
                count("compare", "history"),
                count("compare", "report"));
    }

    private long count(String schema, String table) {
        return schemas.stream()
                .filter(part -> part.name().equals(schema))
                .flatMap(part -> part.tables().stream())
                .filter(rows -> rows.name().equals(table))
                .mapToLong(Rows::count)
                .sum();
    }
}
