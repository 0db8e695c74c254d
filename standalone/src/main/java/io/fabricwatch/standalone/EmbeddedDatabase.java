package io.fabricwatch.standalone;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import io.fabricwatch.cli.serve.LocalPorts;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.postgresql.PGConnection;

/** A PostgreSQL server on loopback that keeps its data and asks for a password. */
final class EmbeddedDatabase implements AutoCloseable {
    static final String USER = "postgres";

    private final Path data;
    private final String password;
    private final EmbeddedPostgres server;

    EmbeddedDatabase(Path folder) throws IOException, SQLException {
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        data = folder.resolve("data");
        password = password(folder.resolve("password"));
        stopOrphan();
        Redirect log = Redirect.appendTo(folder.resolve("log").toFile());
        server = EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(folder.resolve("programs").toFile())
                .setDataDirectory(data)
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setPort(LocalPorts.anyFree())
                .setPGStartupWait(Duration.ofMinutes(1))
                .setLocaleConfig("locale", "C")
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setConnectConfig("password", password)
                .setOutputRedirector(log)
                .setErrorRedirector(log)
                .start();
        try {
            secure();
        } catch (IOException | SQLException failure) {
            server.close();
            throw failure;
        }
    }

    String url() {
        return url(Integer.toString(server.getPort()));
    }

    private static String url(String port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    /** The address of the server that another process runs in this folder. Its port is line 4 of postmaster.pid. */
    static String runningUrl(Path folder) throws IOException {
        Path pidFile = folder.resolve("data/postmaster.pid");
        List<String> lines = Files.exists(pidFile) ? Files.readAllLines(pidFile) : List.of();
        if (lines.size() < 4) {
            throw new IOException("the fabricwatch that uses " + folder.getParent() + " is not running the database"
                    + " in it; try again, or give the --db-url that it was given");
        }
        return url(lines.get(3));
    }

    static String storedPassword(Path folder) throws IOException {
        return Files.readString(folder.resolve("password")).strip();
    }

    String password() {
        return password;
    }

    private static String password(Path file) throws IOException {
        if (!Files.exists(file) || Files.size(file) == 0) {
            Files.writeString(file, UUID.randomUUID().toString(), StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        }
        return Files.readString(file).strip();
    }

    /** PostgreSQL outlives a killed JVM. Its number may since have gone to another process, which is left alone. */
    private void stopOrphan() throws IOException {
        Path pidFile = data.resolve("postmaster.pid");
        if (!Files.exists(pidFile)) {
            return;
        }
        Optional<ProcessHandle> orphan = Files.readAllLines(pidFile).stream()
                .limit(1)
                .filter(line -> line.matches("\\d{1,18}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(this::servesOurData)
                .findFirst();
        if (orphan.isEmpty()) {
            Files.delete(pidFile);
            return;
        }
        orphan.get().destroy();
        RetryPolicy<Boolean> whileItRuns = RetryPolicy.<Boolean>builder()
                .handleResult(true)
                .withDelay(Duration.ofMillis(50))
                .withMaxRetries(-1)
                .withMaxDuration(Duration.ofMinutes(1))
                .build();
        if (Failsafe.with(whileItRuns).get(() -> Files.exists(pidFile))) {
            throw new IOException(
                    "the PostgreSQL of an earlier run, process " + orphan.get().pid() + ", does not stop");
        }
    }

    /** A postmaster works in its data folder, which also finds it after the folder was moved. */
    private boolean servesOurData(ProcessHandle process) {
        try {
            return process.info().command().orElse("").contains("postgres")
                    && Files.isSameFile(Path.of("/proc", Long.toString(process.pid()), "cwd"), data);
        } catch (IOException gone) {
            return false;
        }
    }

    private void secure() throws IOException, SQLException {
        try (Connection connection = server.getPostgresDatabase().getConnection();
                Statement sql = connection.createStatement()) {
            try (ResultSet shown = sql.executeQuery("show data_directory")) {
                if (!shown.next() || !Files.isSameFile(Path.of(shown.getString(1)), data)) {
                    throw new IOException("another PostgreSQL has taken port " + server.getPort());
                }
            }
            connection.unwrap(PGConnection.class).alterUserPassword(USER, password.toCharArray(), "scram-sha-256");
            Files.write(data.resolve("pg_hba.conf"), List.of("host all all 127.0.0.1/32 scram-sha-256"));
            sql.execute("select pg_reload_conf()");
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
