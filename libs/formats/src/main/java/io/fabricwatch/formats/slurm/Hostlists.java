package io.fabricwatch.formats.slurm;

import io.fabricwatch.core.BadInputException;
import io.fabricwatch.core.hostlist.Hostlist;
import io.fabricwatch.formats.Source;
import java.util.List;

/** Expands the hostlists of one file, which share one limit. */
final class Hostlists {
    private long count;

    /** Every line of a file, without its comment and outer blanks. */
    static List<String> lines(Source source) {
        return source.text()
                .lines()
                .map(line -> (line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#'))).strip())
                .toList();
    }

    List<String> expand(String hostlist) {
        List<String> names = Hostlist.expand(hostlist);
        count += names.size();
        if (count > Hostlist.MAX_NAMES) {
            throw new BadInputException(
                    "the file lists more than " + Hostlist.MAX_NAMES + " names, which is the limit");
        }
        return names;
    }

    /** For a file that is nothing but names, where a stray character means that it is some other kind of file. */
    List<String> nodes(String hostlist, Source source, int line) {
        List<String> names;
        try {
            names = expand(hostlist.replace('"', ' ').replace(';', ' '));
        } catch (BadInputException bad) {
            throw source.error(line, String.valueOf(bad.getMessage()));
        }
        for (String name : names) {
            if (!name.chars().allMatch(c -> c < 128 && (Character.isLetterOrDigit(c) || "-_.".indexOf(c) >= 0))) {
                throw source.error(line, "expected node names or hostlists, as in gpu[01-16]");
            }
        }
        return names;
    }
}
