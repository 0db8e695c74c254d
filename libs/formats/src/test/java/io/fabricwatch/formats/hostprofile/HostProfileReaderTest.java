package io.fabricwatch.formats.hostprofile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabricwatch.core.ranks.HostProfile;
import io.fabricwatch.core.ranks.Protocol;
import io.fabricwatch.core.ranks.TopoType;
import io.fabricwatch.formats.Source;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HostProfileReaderTest {
    @Test
    void aListOfProfilesInYaml() {
        assertThat(read("""
                        - hosts: gpu[1-2]
                          link: NVLink
                          topology: switched
                          gbps: 3600
                          adapters: mlx5_[0,3]
                        - link: pcie
                        """))
                .containsExactly(
                        new HostProfile(
                                Set.of("gpu1", "gpu2"),
                                Protocol.NVLINK,
                                TopoType.CLOS,
                                3600,
                                List.of("mlx5_0", "mlx5_3")),
                        new HostProfile(Set.of(), Protocol.PCIE, TopoType.MESH_1D, 0, List.of()));
    }

    @Test
    void oneProfileInJson() {
        assertThat(read("{\"link\": \"hccs\", \"adapters\": [\"mlx5_0\", \"mlx5_0\"]}"))
                .containsExactly(
                        new HostProfile(Set.of(), Protocol.HCCS, TopoType.MESH_1D, 0, List.of("mlx5_0", "mlx5_0")));
    }

    @Test
    void errorsNameTheProfileAndTheKey() {
        assertThatThrownBy(() -> read("link: usb"))
                .hasMessage("p: profile 1: link must be one of hccs, nvlink, pcie, not \"usb\"");
        assertThatThrownBy(() -> read("- link: pcie\n- lnk: pcie"))
                .hasMessageStartingWith("p: profile 2: unknown key 'lnk'");
        assertThatThrownBy(() -> read("link: pcie\ngbps: fast")).hasMessageContaining("gbps must be a number above 0");
        assertThatThrownBy(() -> read("link: pcie\nhosts:")).hasMessageContaining("hosts must be a name or a list");
        assertThatThrownBy(() -> read("link: pcie\nlink: hccs")).hasMessageStartingWith("p:2: not valid YAML");
        assertThatThrownBy(() -> read("")).hasMessageContaining("expected the keys");
    }

    private static List<HostProfile> read(String text) {
        return HostProfileReader.read(Source.of("p", text));
    }
}
