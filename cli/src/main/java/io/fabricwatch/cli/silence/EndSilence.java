package io.fabricwatch.cli.silence;

import io.fabricwatch.cli.Output;
import io.fabricwatch.cli.client.ServerOptions;
import java.util.UUID;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "end", description = "End a silence now.")
final class EndSilence implements Runnable {
    @Parameters(paramLabel = "ID", description = "The id that add and list show.")
    UUID id;

    @Mixin
    ServerOptions server;

    @Mixin
    Output output;

    @Override
    public void run() {
        SilenceText.print(server.api().delete(server.path("/silences/" + id)), output);
    }
}
