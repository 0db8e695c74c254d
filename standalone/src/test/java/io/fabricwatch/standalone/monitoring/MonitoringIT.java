package io.fabricwatch.standalone.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabricwatch.core.fabric.Fabric;
import io.fabricwatch.core.generate.FatTree;
import io.fabricwatch.core.generate.Faults;
import io.fabricwatch.events.Json;
import io.fabricwatch.standalone.Pipeline;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The shipped dashboard and alert rules, against a real Prometheus that scrapes the product. */
class MonitoringIT {
    private static final String FABRIC = "monitored";
    private static final Pattern SELECTOR = Pattern.compile("(fabricwatch_\\w+|\\bup\\b)(\\{[^}]*})?");

    @TempDir
    static Path folder;

    private static Prometheus prometheus;

    @BeforeAll
    static void watchAFaultAppear() throws IOException {
        Pipeline pipeline = Pipeline.shared();
        prometheus = Prometheus.scraping(URI.create(pipeline.url()).getAuthority(), folder);
        Fabric tree = new FatTree(16, 2, 16, 4).build();
        pipeline.publish(FABRIC, tree);
        // A rate needs a sample from before the change.
        await("fabricwatch_export_duration_seconds_count{fabric='monitored'} > 0");
        await("fabricwatch_comparison_seconds_count > 0");
        Faults faults = new Faults(tree);
        pipeline.publish(
                FABRIC,
                faults.addHost(faults.port("leaf01", 5), "gpu099 mlx5_0").scan());
        await("ALERTS{fabric='monitored', alertname='FabricDeviation', alertstate='firing'}");
        await("rate(fabricwatch_export_duration_seconds_count{fabric='monitored'}[1m]) > 0");
    }

    /** Waits for series, since a scrape that a busy machine makes late empties every query until the next. */
    private static JsonNode await(String expression) {
        return Pipeline.await().alias(expression).until(() -> prometheus.query(expression), found -> !found.isEmpty());
    }

    @AfterAll
    static void stop() {
        if (prometheus != null) {
            prometheus.close();
        }
    }

    private static JsonNode dashboard() throws IOException {
        return Json.MAPPER.readTree(
                Prometheus.DEPLOY.resolve("grafana/fabricwatch.json").toFile());
    }

    static List<String> panelQueries() throws IOException {
        return dashboard().findValuesAsText("expr");
    }

    private static JsonNode asGrafanaAsks(String expression) {
        return await(expression.replace("$fabric", FABRIC).replace("$__rate_interval", "1m"));
    }

    @ParameterizedTest
    @MethodSource("panelQueries")
    void everyPanelGetsNumbers(String expression) {
        assertThat(asGrafanaAsks(expression))
                .allSatisfy(series -> assertThat(
                                Double.parseDouble(series.at("/value/1").asText()))
                        .isFinite());
    }

    @Test
    void everyLegendNamesLabelsThatItsSeriesHave() throws IOException {
        for (JsonNode target : dashboard().findParents("expr")) {
            List<String> labels = Pattern.compile("\\{\\{(\\w+)}}")
                    .matcher(target.path("legendFormat").asText())
                    .results()
                    .map(label -> label.group(1))
                    .toList();
            assertThat(asGrafanaAsks(target.path("expr").asText()))
                    .as("%s", target)
                    .allMatch(series -> labels.stream().allMatch(series.path("metric")::has));
        }
    }

    @Test
    void theDashboardOffersTheFabricAndShowsItAsFailing() throws IOException {
        String choices = dashboard().at("/templating/list/1/query").asText();
        assertThat(prometheus.get(
                        choices.replaceAll("label_values\\((\\w+), (\\w+)\\)", "label/$2/values?match%5B%5D=$1")))
                .extracting(JsonNode::asText)
                .contains(FABRIC);

        JsonNode status = dashboard().at("/panels/1");
        String value = asGrafanaAsks(status.at("/targets/0/expr").asText())
                .at("/0/value/1")
                .asText();
        assertThat(status.at("/fieldConfig/defaults/mappings/0/options/" + value + "/text")
                        .asText())
                .isEqualTo("FAIL");
    }

    @Test
    void theFaultFiresOneAlertAndThePipelineNone() {
        assertThat(await("ALERTS{fabric='monitored', alertstate='firing'}").findValuesAsText("kind"))
                .containsExactly("host_unexpected");
        await("absent(ALERTS{alertname=~'Fabricwatch(ServiceMissing|ReplicaDown|NoStatus)'})");
    }

    /** promtool's tests bring their own series, so only this shows that the product has them. */
    @Test
    void everyRuleSelectsSeriesThatTheProductHas() throws IOException {
        JsonNode rules = prometheus.get("rules");
        List<String> selectors = rules.findValuesAsText("query").stream()
                .flatMap(query -> SELECTOR.matcher(query).results())
                .map(MatchResult::group)
                .map(selector -> selector.replace("kind=\"fabric_stale\"", "kind=\"host_unexpected\""))
                .toList();

        assertThat(rules.findValuesAsText("health")).containsOnly("ok");
        assertThat(selectors).isNotEmpty().allSatisfy(MonitoringIT::await);
    }
}
