package io.fabricwatch.events;

import io.fabricwatch.core.ranks.Instance;
import io.fabricwatch.core.ranks.Level;
import io.fabricwatch.core.ranks.Rank;
import io.fabricwatch.core.ranks.TopoType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A communicator as one rank sees it, as published. */
public record RankJson(
        int rankId,
        int rankSize,
        String host,
        int device,
        @Nullable String nearestAdapter,
        List<LayerJson> layers) {

    /**
     * One layer. {@code instance}, {@code topoType}, {@code rankCount} and {@code ranks} are those of the rank's own
     * instance.
     *
     * @param instances the names of all instances, in the order of {@code instanceSizes}
     */
    public record LayerJson(
            int layer,
            Level level,
            TopoType topoType,
            int instance,
            int rankCount,
            List<Integer> ranks,
            List<Integer> instanceSizes,
            List<String> instances,
            @Nullable List<RankLinkJson> links) {}

    /**
     * Answers every query at once.
     *
     * @param layer the one layer wanted; null for all
     * @param linksTo the rank to list links to; null for no links
     */
    public static RankJson of(Rank rank, @Nullable Integer layer, @Nullable Integer linksTo) {
        List<LayerJson> layers = (layer == null ? rank.layers() : List.of(layer))
                .stream().map(number -> layer(rank, number, linksTo)).toList();
        return new RankJson(rank.rankId(), rank.rankSize(), rank.host(), rank.device(), rank.nearestAdapter(), layers);
    }

    private static LayerJson layer(Rank rank, int layer, @Nullable Integer linksTo) {
        return new LayerJson(
                layer,
                rank.level(layer),
                rank.topoType(layer),
                rank.instance(layer).id(),
                rank.rankCount(layer),
                rank.ranks(layer),
                rank.instanceSizes(layer),
                rank.instances(layer).stream().map(Instance::name).toList(),
                linksTo == null
                        ? null
                        : rank.links(layer, linksTo).stream()
                                .map(RankLinkJson::of)
                                .toList());
    }
}
