package io.fabricwatch.cli.completion;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = {"%nTo use it, put this line in ~/.bashrc or ~/.zshrc:", "  source <(fabricwatch completion)"})
public final class CompletionCommand implements Runnable {
    private static final String FILES = "$( compgen -f -- \"${curr_word}\" )";

    @Spec
    CommandSpec command;

    @Override
    public void run() {
        CommandSpec root = command.root();
        // picocli hands the names of files to compgen -W, which would run a $(command) in one of them.
        String script = AutoComplete.bash(root.name(), root.commandLine())
                .replace("positionals=" + FILES, "COMPREPLY=( " + FILES + " ); return");
        command.commandLine().getOut().print(script);
    }
}
