package io.fabricwatch.formats.report;

import io.fabricwatch.core.deviation.Deviation;
import io.fabricwatch.core.deviation.End;
import io.fabricwatch.core.deviation.Kind;
import io.fabricwatch.core.deviation.Link;
import io.fabricwatch.core.fabric.Location;
import io.fabricwatch.core.report.ComplianceReport.Finding;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A finding with the device that a technician walks to. A finding without links has no device. */
record Repair(Finding finding, String rack, String unit, String device, List<End> ports) {
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,18}");

    static Repair of(Finding finding) {
        Deviation deviation = finding.deviation();
        Map<String, Long> mentions = candidates(deviation)
                .collect(Collectors.groupingBy(End::device, LinkedHashMap::new, Collectors.counting()));
        String device = mentions.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
        List<End> ports = deviation
                .ends()
                .filter(end -> end.device().equals(device))
                .sorted(Comparator.comparing(End::node).thenComparingInt(End::port))
                .toList();
        Location location = ports.stream()
                .map(End::location)
                .filter(Location::isKnown)
                .findFirst()
                .orElse(Location.NOWHERE);
        return new Repair(
                finding,
                Objects.requireNonNullElse(location.rack(), ""),
                Objects.requireNonNullElse(location.unit(), ""),
                device,
                ports);
    }

    /** The device that most of these ends name is the place of the fault; on a tie, the first. */
    private static Stream<End> candidates(Deviation deviation) {
        Kind kind = deviation.kind();
        if (kind == Kind.HOST_MISSING || kind == Kind.HOST_UNEXPECTED) {
            return Stream.concat(deviation.expected().stream(), deviation.observed().stream())
                    .map(Link::b);
        }
        if (kind == Kind.CABLE_MOVED
                && deviation.expected().size() == 1
                && deviation.observed().size() == 1) {
            Link planned = deviation.expected().get(0);
            Link seen = deviation.observed().get(0);
            return Stream.of(isEndOf(planned, seen.a()) ? seen.b() : seen.a());
        }
        return deviation.ends();
    }

    private static boolean isEndOf(Link link, End end) {
        return Stream.of(link.a(), link.b())
                .anyMatch(other -> other.node().equals(end.node()) && other.port() == end.port());
    }

    /** Sorts leaf2 before leaf10, and what has no rack last. */
    String sortKey(ReportWriter.Order order) {
        String place = device + " " + (ports.isEmpty() ? 0 : ports.get(0).port());
        String key = order == ReportWriter.Order.SWITCH
                ? place
                : rack.isEmpty() ? "b " + place : "a " + rack + " " + unit + " " + place;
        return NUMBER.matcher(key.toLowerCase(Locale.ROOT))
                .replaceAll(number -> "0".repeat(18 - number.group().length()) + number.group());
    }
}
