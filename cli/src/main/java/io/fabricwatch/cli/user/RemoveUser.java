package io.fabricwatch.cli.user;

import io.fabricwatch.cli.Output;
import io.fabricwatch.core.BadInputException;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Remove a user. Running services notice within seconds.")
final class RemoveUser implements Runnable {
    @Parameters(paramLabel = "NAME", description = "The user's name.")
    String name;

    @Mixin
    UsersFile file;

    @Mixin
    Output output;

    @Override
    public void run() {
        if (file.read().named(name) == null) {
            throw new BadInputException(file.path() + ": has no user called " + name);
        }
        file.update(users -> users.without(name));
        if (output.isJson()) {
            output.printJson(Map.of("removed", name));
        } else {
            output.out().println("removed " + name);
        }
    }
}
