package io.fabricwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TickerTest {
    private final StringWriter terminal = new StringWriter();

    @Test
    void shortWorkShowsNothing() {
        new Ticker(new PrintWriter(terminal), "reading", Duration.ofHours(1)).close();
        assertThat(terminal.toString()).isEmpty();
    }

    @Test
    void longWorkShowsALineAndWipesIt() {
        try (Ticker ticker = new Ticker(new PrintWriter(terminal), "reading", Duration.ofMillis(5))) {
            await().until(() -> terminal.toString().contains("reading... "));
        }
        assertThat(terminal.toString()).endsWith("\r\033[K").doesNotContain("\n");
    }
}
