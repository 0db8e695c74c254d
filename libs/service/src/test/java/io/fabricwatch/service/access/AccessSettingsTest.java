package io.fabricwatch.service.access;

import static io.fabricwatch.service.access.AccessSettings.AUTH;
import static io.fabricwatch.service.access.AccessSettings.KAFKA_CONFIG;
import static io.fabricwatch.service.access.AccessSettings.OIDC_ISSUER;
import static io.fabricwatch.service.access.AccessSettings.TLS_CERT;
import static io.fabricwatch.service.access.AccessSettings.USERS_FILE;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabricwatch.core.BadInputException;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessSettingsTest {
    private static final String ISSUER = "https://issuer.example";

    @TempDir
    Path folder;

    private static String refusal(String address, Map<String, String> settings) {
        try {
            new AccessSettings(new SmallRyeConfigBuilder()
                            .withDefaultValues(settings)
                            .build())
                    .check(address);
            return "";
        } catch (BadInputException refused) {
            return refused.getMessage();
        }
    }

    @Test
    void anyAddressButLoopbackNeedsAuthenticationOrAnExplicitOff() throws IOException {
        String users = Files.createFile(folder.resolve("users")).toString();
        for (String address : List.of("0.0.0.0", "::", "192.0.2.7", "127.0.0.1.example")) {
            assertThat(refusal(address, Map.of())).contains("Refusing to listen on " + address);
            assertThat(refusal(address, Map.of(USERS_FILE, "", AUTH, ""))).contains("Refusing");
            assertThat(refusal(address, Map.of(USERS_FILE, users))).isEmpty();
            assertThat(refusal(address, Map.of(OIDC_ISSUER, ISSUER))).isEmpty();
            assertThat(refusal(address, Map.of(AUTH, "off"))).isEmpty();
        }
        assertThat(List.of("127.0.0.1", "localhost", "::1"))
                .allMatch(local -> refusal(local, Map.of()).isEmpty());
    }

    @Test
    void aSlipInTheSettingsNeverOpensTheApi() {
        String absent = folder.resolve("absent").toString();
        assertThat(refusal("::1", Map.of(AUTH, "on"))).contains("can only be 'off'");
        assertThat(refusal("::1", Map.of(AUTH, "off", OIDC_ISSUER, ISSUER))).contains("contradicts");
        assertThat(refusal("::1", Map.of(USERS_FILE, absent))).contains("absent: no such file");
        assertThat(refusal("::1", Map.of(TLS_CERT, absent))).contains("set both");
        assertThat(refusal("::1", Map.of(KAFKA_CONFIG, absent))).contains("FABRICWATCH_KAFKA_CONFIG does not name");
    }
}
