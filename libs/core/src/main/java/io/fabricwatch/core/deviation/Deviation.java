package io.fabricwatch.core.deviation;

import java.util.List;
import java.util.stream.Stream;

/**
 * One physical fault.
 *
 * @param id depends on the fabric's name and the place of the fault, and not on its kind: a missing cable that turns
 *     up in the wrong port is the same deviation
 * @param expected every link of the master that the fault covers
 * @param observed every link of the scan that the fault covers
 */
public record Deviation(
        String id, Kind kind, Severity severity, String summary, String fix, List<Link> expected, List<Link> observed) {

    public Deviation {
        expected = List.copyOf(expected);
        observed = List.copyOf(observed);
    }

    public Deviation withSeverity(Severity other) {
        return new Deviation(id, kind, other, summary, fix, expected, observed);
    }

    /** Both ends of every link, the expected ones first. */
    public Stream<End> ends() {
        return Stream.concat(expected.stream(), observed.stream()).flatMap(link -> Stream.of(link.a(), link.b()));
    }
}
