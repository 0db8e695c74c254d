package io.fabricwatch.core.fabric;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeNamesTest {
    private static Node node(NodeKind kind, long guid, int ports, String description) {
        return Node.scanned(kind, new Guid(guid), Guid.NONE, ports, description);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ADAPTER | ' n1   mlx5_3 '                         | n1      | mlx5_3
            ADAPTER | n1 HCA-1                                | n1      | HCA-1
            ADAPTER | n1 qib0                                 | n1      | qib0
            ADAPTER | n1.lab ibp213s0f0                       | n1.lab  | ibp213s0f0
            ADAPTER | n1                                      | n1      |
            ADAPTER | MT4123 ConnectX6 Mellanox Technologies  |         |
            ADAPTER | QLogic Infiniband HCA                   |         |
            ADAPTER | localhost mlx5_0                        |         |
            ADAPTER | $(reboot) mlx5_0                        |         |
            SWITCH  | MF0;leaf:MQM9700/U1                     | leaf    | U1
            SWITCH  | MF0;core:MCS8500/L02/U2                 | core    | L02/U2
            SWITCH  | core/L02/U2                             | core    | L02/U2
            SWITCH  | row 4 # b                               | row 4 # b |
            SWITCH  | Quantum-2 Mellanox Technologies         |         |
            """)
    void aDescriptionGivesANameOrNone(NodeKind kind, String description, String name, String part) {
        assertThat(node(kind, 1, 1, description))
                .extracting(Node::name, Node::part)
                .containsExactly(name, part);
    }

    @Test
    void controlCharactersDoNotSurvive() {
        assertThat(node(NodeKind.SWITCH, 1, 1, "a\033[2Jb").name()).isEqualTo("a [2Jb");
    }

    @Test
    void aRepeatedPairNamesNothingAndARepeatedBareNameIsOneHost() {
        FabricBuilder builder = new FabricBuilder();
        String[] descriptions = {"clone mlx5_0", "CLONE mlx5_0", "rails", "rails"};
        for (int i = 0; i < descriptions.length; i++) {
            builder.add(node(NodeKind.ADAPTER, i + 1, 1, descriptions[i]));
        }
        Fabric fabric = builder.build();
        assertThat(fabric.nodes()).extracting(Node::name).containsExactly(null, null, "rails", "rails");
        assertThat(fabric.devices().hostCount()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "MQM8700,41,7,",
        "MQM8700,81,4,1/2/2",
        "MQM9700,65,3,1/2/1",
        "MQM9700,65,65,",
        "MQM9790,129,7,1/2/2/1",
        "Q3400_RA,146,4,sw2p2"
    })
    void aPanelLabelDependsOnModelAndPortCount(String model, int ports, int port, String label) {
        assertThat(Panel.of(node(NodeKind.SWITCH, 1, ports, "MF0;s:" + model + "/U1"))
                        .label(port))
                .isEqualTo(label);
    }
}
