package io.fabricwatch.core.hostlist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.fabricwatch.core.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostlistTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n[08-11]       | n08 n09 n10 n11
            n[9-10,007]    | n9 n10 n007
            r[1-2]n[1-2]   | r1n1 r1n2 r2n1 r2n2
            n[1-2]-ib      | n1-ib n2-ib
            b, a  c,,a     | b a c a
            """)
    void expands(String hostlist, String names) {
        assertEquals(List.of(names.split(" ")), Hostlist.expand(hostlist));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n10 n9 n8 n9       | n[8-10]
            n1 n01 n001 n2     | n[1-2,01,001]
            n099 n100 login    | login,n[099-100]
            n1-ib n2-ib        | n1-ib,n2-ib
            r1n1 r1n2 r10n1 r2 | r1n[1-2],r2,r10n1
            """)
    void compresses(String names, String hostlist) {
        assertEquals(hostlist, Hostlist.compress(List.of(names.split(" "))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n[1-3                     | never closed
            n1]                       | no '['
            n[]                       | numbers and ranges
            n[a-c]                    | numbers and ranges
            n[3-1]                    | backwards
            n[0-999999999999]         | limit
            a[0-999]b[0-999]c[0-999]  | limit
            """)
    void refuses(String hostlist, String cause) {
        var failure = assertThrows(BadInputException.class, () -> Hostlist.expand(hostlist));
        assertTrue(failure.getMessage().contains(cause), failure.getMessage());
    }

    @Test
    void splitsRangesThatSlurmWouldRefuse() {
        assertEquals("n[1-65536,65537-70000]", Hostlist.compress(Hostlist.expand("n[1-70000]")));
    }

    @Test
    void anyNamesSurviveInAnyOrder() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            List<String> names = new ArrayList<>();
            for (int i = random.nextInt(200); i >= 0; i--) {
                StringBuilder name = new StringBuilder("n");
                random.ints(random.nextInt(5), 0, 7).forEach(pick -> name.append("00129a-".charAt(pick)));
                names.add(name.toString());
            }
            String hostlist = Hostlist.compress(names);
            assertEquals(
                    new HashSet<>(names).stream().sorted(NameOrder.INSTANCE).toList(), Hostlist.expand(hostlist));
            Collections.shuffle(names, random);
            assertEquals(hostlist, Hostlist.compress(names));
        }
    }
}
