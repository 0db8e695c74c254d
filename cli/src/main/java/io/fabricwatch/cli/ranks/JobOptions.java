package io.fabricwatch.cli.ranks;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.hostlist.Hostlist;
import io.fabricwatch.core.ranks.HostProfile;
import io.fabricwatch.core.ranks.Job;
import io.fabricwatch.formats.Source;
import io.fabricwatch.formats.hostfile.HostfileReader;
import io.fabricwatch.formats.hostprofile.HostProfileReader;
import io.fabricwatch.formats.ranktable.RankTableReader;
import io.fabricwatch.formats.ranktable.ServerMap;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a job's ranks run. */
final class JobOptions {
    @Option(names = "--hosts", paramLabel = "HOSTLIST", description = "The job's hosts in order, as a Slurm hostlist.")
    @Nullable
    String hosts;

    @Option(
            names = "--ranks-per-host",
            paramLabel = "N",
            description = "Ranks on each host: 1 by default, or the counts of the hostfile.")
    @Nullable
    Integer ranksPerHost;

    @Option(names = "--hostfile", paramLabel = "FILE", description = "An MPI hostfile, in place of --hosts.")
    @Nullable
    Path hostfile;

    @Option(names = "--rank-table", paramLabel = "FILE", description = "A JSON rank table, in place of --hosts.")
    @Nullable
    Path rankTable;

    @Option(
            names = "--server-map",
            paramLabel = "FILE",
            description = "Host names for the rank table: lines of a server id and a name, or a JSON object.")
    @Nullable
    Path serverMap;

    @Option(
            names = "--host-profile",
            paramLabel = "FILE",
            description = "YAML with the link inside a host and each device's nearest adapter.")
    @Nullable
    Path hostProfile;

    Job job() {
        if (Stream.of(hosts, hostfile, rankTable).filter(Objects::nonNull).count() != 1) {
            throw new BadInputException("give one of --hosts, --hostfile and --rank-table");
        }
        if (rankTable != null) {
            if (ranksPerHost != null) {
                throw new BadInputException("--ranks-per-host does not go with --rank-table, which places every rank");
            }
            return RankTableReader.read(
                    Source.of(rankTable), serverMap == null ? Map.of() : ServerMap.read(Source.of(serverMap)));
        }
        if (serverMap != null) {
            throw new BadInputException("--server-map needs --rank-table");
        }
        return hostfile != null
                ? HostfileReader.read(Source.of(hostfile), ranksPerHost)
                : Job.of(Hostlist.expand(Objects.requireNonNull(hosts)), Objects.requireNonNullElse(ranksPerHost, 1));
    }

    List<HostProfile> profiles() {
        return hostProfile == null ? List.of() : HostProfileReader.read(Source.of(hostProfile));
    }
}
