package io.fabricwatch.service.access;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class KafkaSettingsTest {
    @Test
    void aMalformedLoginIsRefusedWithoutBeingQuoted() {
        String login = "org.apache.kafka.common.security.plain.PlainLoginModule required password=two hunter;";
        assertThatThrownBy(() -> KafkaSettings.checkLogin(Map.of("sasl.jaas.config", login)))
                .hasMessageContaining("sasl.jaas.config must")
                .hasMessageNotContaining("hunter")
                .hasNoCause();
    }
}
