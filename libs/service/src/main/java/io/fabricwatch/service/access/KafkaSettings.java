package io.fabricwatch.service.access;

import io.quarkus.kafka.client.runtime.KafkaRuntimeConfigProducer;
import io.quarkus.runtime.ApplicationConfig;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.common.annotation.Identifier;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.common.config.SaslConfigs;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.eclipse.microprofile.config.Config;

/**
 * Gives every consumer, producer and admin client the site's {@code client.properties}. The file is not made a source
 * of configuration, which would take a dollar sign in a password for the start of an expression.
 */
@Singleton
class KafkaSettings {
    @Produces
    @Singleton
    @Identifier("default-kafka-broker")
    Map<String, Object> shared(Config config, ApplicationConfig application) {
        Map<String, Object> settings = new HashMap<>();
        config.getOptionalValue(AccessSettings.KAFKA_CONFIG, String.class)
                .map(file -> read(Path.of(file)))
                .ifPresent(site -> site.forEach((name, value) -> settings.put(name.toString(), value)));
        settings.putAll(new KafkaRuntimeConfigProducer().createKafkaRuntimeConfig(config, application));
        checkLogin(settings);
        return settings;
    }

    /** Kafka's own complaint quotes the word that it stumbled on, which is usually the password. */
    static void checkLogin(Map<String, Object> settings) {
        Object login = settings.get(SaslConfigs.SASL_JAAS_CONFIG);
        if (login == null || login.toString().isEmpty() || settings.containsKey("config.providers")) {
            return;
        }
        try {
            JaasContext.loadClientContext(Map.of(SaslConfigs.SASL_JAAS_CONFIG, new Password(login.toString())));
        } catch (IllegalArgumentException malformed) {
            throw new ConfigurationException(
                    "sasl.jaas.config must be one allowed login module, with values in double quotes and a final ;");
        }
    }

    private static Properties read(Path file) {
        try (Reader text = Files.newBufferedReader(file)) {
            Properties properties = new Properties();
            properties.load(text);
            return properties;
        } catch (IOException failure) {
            throw new UncheckedIOException(file + " cannot be read", failure);
        }
    }
}
