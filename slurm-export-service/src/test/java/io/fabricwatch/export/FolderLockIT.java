package io.fabricwatch.export;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderLockIT {
    @TempDir
    Path dir;

    /** File locks belong to a process, so the other replica is one. It stays in its command until it is killed. */
    static final class SlowReplica {
        public static void main(String[] args) {
            new Replica(Path.of(args[0]), "apply-command=sleep 60")
                    .see(Replica.HOME)
                    .after(5);
        }

        private SlowReplica() {}
    }

    @Test
    void aReplicaWaitsForAnotherAndTakesOverWhenThatIsKilled() throws IOException {
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        SlowReplica.class.getName(),
                        dir.toString())
                .redirectErrorStream(true)
                .redirectOutput(dir.resolve("log").toFile())
                .start();
        Replica replica = new Replica(dir);
        try {
            await().atMost(Duration.ofSeconds(50))
                    .until(() -> other.children().findAny().isPresent());
            String theirs = Files.readString(replica.file);
            assertEquals(theirs, replica.see(Replica.MOVED).after(5).text());
            assertEquals(List.of(), replica.events);
        } finally {
            List<ProcessHandle> commands = other.descendants().toList();
            other.destroyForcibly().onExit().join();
            commands.forEach(ProcessHandle::destroyForcibly);
        }
        assertTrue(replica.after(5).text().contains("leaf02 Nodes=gpu[001,005-008]"));
    }
}
