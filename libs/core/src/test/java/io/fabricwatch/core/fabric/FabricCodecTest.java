package io.fabricwatch.core.fabric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.deviation.Link;
import io.fabricwatch.core.generate.FatTree;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FabricCodecTest {
    private final Fabric fabric = mixed();
    private final byte[] encoded = FabricCodec.encode(fabric);

    private static Fabric mixed() {
        FabricBuilder builder = new FatTree(6, 2, 8, 3).build().toBuilder();
        int planned = builder.add(Node.planned(NodeKind.ADAPTER, 2, "größe", "mlx5_1", null, new Location("A1", "4")));
        builder.connect(0, 4, planned, 2, Rate.ANY);
        builder.setLabel(planned, 2, "U1/P2");
        builder.add(Node.scanned(NodeKind.ROUTER, new Guid(-2), new Guid(7), 3, "gateway"));
        return builder.build();
    }

    @Test
    void decodingGivesBackNodesLinksAndLabels() {
        Fabric decoded = FabricCodec.decode(encoded);
        assertThat(decoded.nodes()).isEqualTo(fabric.nodes());
        assertThat(decoded.links().mapToObj(slot -> Link.at(decoded, slot)).toList())
                .isEqualTo(
                        fabric.links().mapToObj(slot -> Link.at(fabric, slot)).toList());
        assertThat(FabricCodec.encode(decoded)).isEqualTo(encoded);
    }

    @Test
    void everyCutIsRefused() {
        for (int length = 0; length < encoded.length; length++) {
            byte[] cut = Arrays.copyOf(encoded, length);
            assertThatThrownBy(() -> FabricCodec.decode(cut)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void damageGivesAGraphOrAClearError() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            byte[] damaged = encoded.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            Throwable failure = catchThrowable(() -> FabricCodec.decode(damaged));
            assertThat(failure == null || failure instanceof BadInputException)
                    .as("%s", failure)
                    .isTrue();
        }
    }
}
