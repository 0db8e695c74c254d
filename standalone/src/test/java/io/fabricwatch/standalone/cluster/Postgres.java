package io.fabricwatch.standalone.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The PostgreSQL that Debian installs, on a data folder of its own. */
final class Postgres {
    static final String USER = "fabricwatch";

    final String password = UUID.randomUUID().toString();
    final String url;
    final Daemon daemon;

    Postgres(Path folder, Path logs, int port) throws IOException {
        Files.createDirectory(folder);
        Path passwordFile = Files.writeString(folder.resolve("password"), password);
        List<Object> asUser = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            // PostgreSQL refuses to run as root.
            UserPrincipal nobody =
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
            Files.setOwner(folder, nobody);
            Files.setOwner(passwordFile, nobody);
            asUser.addAll(List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"));
        }
        Path programs = programs().orElseThrow();
        Path data = folder.resolve("data");
        List<Object> create = new ArrayList<>(asUser);
        create.addAll(List.of(programs.resolve("initdb"), "-D", data, "-U", USER, "--pwfile", passwordFile));
        create.addAll(List.of("--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"));
        Daemon initdb = new Daemon("initdb", logs, Map.of(), create);
        initdb.start();
        assertThat(initdb.awaitExit()).as(initdb.output()).isZero();

        List<Object> serve = new ArrayList<>(asUser);
        serve.addAll(List.of(programs.resolve("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", ""));
        daemon = new Daemon("postgres", logs, Map.of(), serve);
        url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    static Optional<Path> programs() {
        File[] versions = new File("/usr/lib/postgresql").listFiles();
        return Stream.ofNullable(versions)
                .flatMap(Arrays::stream)
                .map(version -> version.toPath().resolve("bin"))
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")))
                .max(Comparator.naturalOrder());
    }

    /** The first column of a query. */
    List<String> column(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url, USER, password);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    void execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url, USER, password);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
