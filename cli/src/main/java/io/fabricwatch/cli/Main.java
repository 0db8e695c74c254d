package io.fabricwatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabricwatch.core.BadInputException;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Runs a command, and turns whatever goes wrong into one line and an exit status. */
@Command(
        name = "fabricwatch",
        description = "Keeps an InfiniBand fabric true to its plan.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpAutoWidth = true)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8)), true);
        System.exit(run(out, new PrintWriter(System.err, true, UTF_8), args));
    }

    /** Runs one command line in this process, and gives its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        int status;
        try {
            status = execute(out, err, args);
        } catch (OutOfMemoryError full) {
            err.println("fabricwatch: out of memory; give it more with FABRICWATCH_JAVA_OPTS=-Xmx8g");
            status = Exit.FAILURE;
        } catch (RuntimeException | Error bug) {
            status = report(bug, err);
        }
        if (out.checkError()) {
            err.println("fabricwatch: standard output could not be written");
            return Exit.FAILURE;
        }
        return status;
    }

    private static int execute(PrintWriter out, PrintWriter err, String[] args) {
        CommandLine root = new CommandLine(new Main());
        for (Class<?> command : Commands.neededFor(args.length == 0 ? "" : args[0])) {
            root.addSubcommand(command);
        }
        root.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((misuse, given) -> explainUsage(misuse, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err));
        if (args.length == 0) {
            root.usage(err);
            return Exit.BAD_INPUT;
        }
        return root.execute(args);
    }

    private static int explainUsage(ParameterException misuse, PrintWriter err) {
        err.println("fabricwatch: " + misuse.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(misuse, err);
        err.println("See '" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return Exit.BAD_INPUT;
    }

    private static int report(Throwable failure, PrintWriter err) {
        if (failure instanceof BadInputException || failure instanceof CommandFailure) {
            err.println("fabricwatch: " + failure.getMessage());
            return failure instanceof CommandFailure known ? known.status() : Exit.BAD_INPUT;
        }
        List<StackTraceElement> trace = List.of(failure.getStackTrace());
        err.println("fabricwatch: internal error: " + failure + (trace.isEmpty() ? "" : " in " + trace.get(0)));
        return Exit.FAILURE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"fabricwatch " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
