package io.fabricwatch.cli.retire;

import io.fabricwatch.cli.Output;
import io.fabricwatch.cli.client.ServerOptions;
import io.fabricwatch.core.BadInputException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "retire", description = "Stop watching a fabric: delete its masters and resolve its deviations.")
public final class RetireCommand implements Runnable {
    @Mixin
    ServerOptions server;

    @Option(names = "--yes", description = "Confirm that every revision of the fabric's master is to be deleted.")
    boolean confirmed;

    @Mixin
    Output output;

    @Override
    public void run() {
        if (!server.namesFabric()) {
            throw new BadInputException("name the fabric to retire with --fabric");
        }
        String fabric = server.fabric();
        if (!confirmed) {
            // A mistyped name is reported before anyone is asked to confirm it.
            server.api().get(server.path(""));
            throw new BadInputException("retiring " + fabric + " deletes every revision of its master; stop its"
                    + " collectors, take a backup, and repeat with --yes");
        }
        server.api().delete(server.path(""));
        if (output.isJson()) {
            output.printJson(Map.of("retired", fabric));
        } else {
            output.out().printf("%s is retired. Another snapshot of it would start it anew.%n", fabric);
        }
    }
}
