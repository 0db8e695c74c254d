package io.fabricwatch.cli.silence;

import picocli.CommandLine.Command;

@Command(
        name = "silence",
        description = "Keep known faults from failing a fabric for a while. They stay visible.",
        subcommands = {AddSilence.class, ListSilences.class, EndSilence.class})
public final class SilenceCommand {}
