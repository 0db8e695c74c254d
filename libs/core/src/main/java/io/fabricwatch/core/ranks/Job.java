package io.fabricwatch.core.ranks;

import io.fabricwatch.core.BadInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Where each rank of a job runs.
 *
 * @param seats indexed by rank
 */
public record Job(List<Seat> seats) {
    public static final int MAX_RANKS = 1 << 20;
    public static final int MAX_RANKS_PER_HOST = 4096;

    /**
     * The place of one rank.
     *
     * @param device which of the host's accelerators it drives, from 0
     */
    public record Seat(String host, int device) {
        public Seat {
            if (device < 0 || device >= MAX_RANKS_PER_HOST) {
                throw new BadInputException(
                        "device " + device + " of " + host + " is not between 0 and " + (MAX_RANKS_PER_HOST - 1));
            }
        }
    }

    public Job {
        checkSize(seats.size());
        seats = List.copyOf(seats);
    }

    /** The same number of ranks on each host, numbered host by host. */
    public static Job of(List<String> hosts, int ranksPerHost) {
        checkSize((long) hosts.size() * checked(ranksPerHost));
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (String host : hosts) {
            if (counts.put(host, ranksPerHost) != null) {
                throw new BadInputException("the host " + host + " is listed twice");
            }
        }
        return of(counts);
    }

    /** This many ranks on each host, numbered host by host in the map's order. */
    public static Job of(Map<String, Integer> ranksByHost) {
        checkSize(ranksByHost.values().stream().mapToLong(Job::checked).sum());
        List<Seat> seats = new ArrayList<>();
        ranksByHost.forEach(
                (host, count) -> IntStream.range(0, count).forEach(device -> seats.add(new Seat(host, device))));
        return new Job(seats);
    }

    /** Each host once, in the order of their lowest ranks. */
    public List<String> hosts() {
        return seats.stream().map(Seat::host).distinct().toList();
    }

    private static int checked(int ranksPerHost) {
        if (ranksPerHost < 1 || ranksPerHost > MAX_RANKS_PER_HOST) {
            throw new BadInputException(
                    "a host has between 1 and " + MAX_RANKS_PER_HOST + " ranks, not " + ranksPerHost);
        }
        return ranksPerHost;
    }

    private static void checkSize(long ranks) {
        if (ranks < 1 || ranks > MAX_RANKS) {
            throw new BadInputException("a communicator has between 1 and " + MAX_RANKS + " ranks, not " + ranks);
        }
    }
}
