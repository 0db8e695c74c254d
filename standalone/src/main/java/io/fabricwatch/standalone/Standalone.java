package io.fabricwatch.standalone;

import io.fabricwatch.cli.Main;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The command line, with the services on its class path. Quarkus starts only once a command asks for them. */
@QuarkusMain
public final class Standalone {
    private Standalone() {}

    public static void main(String[] args) {
        // Until Quarkus configures logging it queues every record, and a starting broker makes thousands.
        Logger.getLogger("").setLevel(Level.WARNING);
        Main.main(args);
    }
}
