package io.fabricwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** Walks every command and subcommand. */
class HelpTest {
    static Stream<Named<CommandSpec>> commands() {
        CommandLine root = new CommandLine(Main.class);
        Commands.neededFor("").forEach(root::addSubcommand);
        return walk(root).map(command -> Named.of(command.qualifiedName(), command));
    }

    private static Stream<CommandSpec> walk(CommandLine command) {
        return Stream.concat(
                Stream.of(command.getCommandSpec()),
                command.getSubcommands().values().stream().distinct().flatMap(HelpTest::walk));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpDescribesTheCommandAndAllThatItTakes(CommandSpec command) {
        Run help = run(command, "--help");

        assertThat(help.status()).isZero();
        assertThat(help.err()).isEmpty();
        assertThat(help.out()).startsWith("Usage: " + command.qualifiedName()).doesNotContain("${", "Default: null");
        assertThat(command.usageMessage().description()).isNotEmpty();
        if (command.parent() != null) {
            // A command without a description inherits its parent's.
            assertThat(command.usageMessage().description())
                    .isNotEqualTo(command.parent().usageMessage().description());
        }
        for (ArgSpec argument : command.args()) {
            assertThat(String.join(" ", argument.description()))
                    .as("the description of %s", argument)
                    .isNotBlank();
        }
    }

    @ParameterizedTest
    @MethodSource("commands")
    void versionNeedsNoOtherArgument(CommandSpec command) {
        Run version = run(command, "--version");

        assertThat(version.status()).isZero();
        assertThat(version.out()).startsWith("fabricwatch ").hasLineCount(1);
    }

    private static Run run(CommandSpec command, String option) {
        return Run.of(Stream.of((command.qualifiedName() + " " + option).split(" "))
                .skip(1)
                .toArray());
    }
}
