package io.fabricwatch.cli.completion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.fabricwatch.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Presses Tab in a real bash. */
class CompletionCommandTest {
    private static final String TAB = """
            source ./script
            COMP_LINE=$1 COMP_POINT=${#1}
            read -ra COMP_WORDS <<<"$1"
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_fabricwatch
            printf '%s\\n' "${COMPREPLY[@]}"
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeScript() throws IOException {
        assumeTrue(Files.isExecutable(Path.of("/bin/bash")), "bash is not installed");
        Files.writeString(folder.resolve("script"), Run.of("completion").out());
        Files.createFile(folder.resolve("capture.txt"));
    }

    @Test
    void completesCommandsAndSubcommands() throws IOException {
        assertThat(tab("fabricwatch comp")).containsExactlyInAnyOrder("compare", "completion");
        assertThat(tab("fabricwatch plan b")).containsExactly("build");
    }

    @Test
    void completesOptions() throws IOException {
        assertThat(tab("fabricwatch plan build --si")).containsExactly("--site");
    }

    @Test
    void completesFiles() throws IOException {
        assertThat(tab("fabricwatch inspect cap")).containsExactly("capture.txt");
        assertThat(tab("fabricwatch compare master.txt cap")).containsExactly("capture.txt");
    }

    @Test
    void theNameOfAFileStaysText() throws IOException {
        Files.createFile(folder.resolve("odd $(touch made).txt"));

        assertThat(tab("fabricwatch inspect odd")).containsExactly("odd $(touch made).txt");
        assertThat(folder.resolve("made")).doesNotExist();
    }

    private static List<String> tab(String typed) throws IOException {
        Process bash = new ProcessBuilder("/bin/bash", "-c", TAB, "bash", typed)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new String(bash.getInputStream().readAllBytes(), UTF_8).lines().toList();
    }
}
