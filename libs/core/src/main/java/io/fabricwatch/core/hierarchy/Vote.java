package io.fabricwatch.core.hierarchy;

import static io.fabricwatch.core.fabric.Fabric.NONE;

import java.util.Arrays;

/** One level of the hierarchy: each member joins the team of switches that takes most of its cables. */
final class Vote {
    /** A cable outweighs any number of tie-breaks. */
    private static final long CABLE = 1L << 32;

    private final Edges members;
    private final Edges served;
    private final Teams teams;
    private final int[] choices;
    private final int[] sizes;
    private final long[] tally;

    private Vote(Edges members) {
        this.members = members;
        this.served = members.transposed();
        this.teams = new Teams(members, served);
        this.choices = new int[members.rows()];
        this.sizes = new int[served.rows()];
        this.tally = new long[served.rows()];
    }

    /** Every member with a cable gets a team, as every host needs a leaf. */
    static Vote ofHosts(Edges cables) {
        Vote vote = new Vote(cables);
        for (int host = 0; host < cables.rows(); host++) {
            vote.choices[host] = vote.choose(host, false, false);
        }
        vote.countMembers();
        return vote;
    }

    /** A group whose uplinks are spread over several teams joins none. Teams that won no group do not count. */
    static Vote ofGroups(Edges uplinks) {
        Vote vote = new Vote(uplinks);
        for (int group = 0; group < uplinks.rows(); group++) {
            vote.choices[group] = vote.choose(group, true, false);
        }
        vote.countMembers();
        for (int group = 0; group < uplinks.rows(); group++) {
            if (vote.choices[group] == NONE) {
                vote.choices[group] = vote.choose(group, true, true);
            }
        }
        vote.countMembers();
        return vote;
    }

    /** The team that a member joined, or {@code NONE}. */
    int choice(int member) {
        return choices[member];
    }

    /** For each switch the team that it works for, or {@code NONE}. A team with members has at least one. */
    int[] owners() {
        int[] owners = new int[served.rows()];
        boolean[] staffed = new boolean[owners.length];
        int[] present = new int[owners.length];
        for (int at = 0; at < owners.length; at++) {
            owners[at] = owner(at, present);
            if (owners[at] != NONE && owners[at] == teams.of(at)) {
                staffed[owners[at]] = true;
            }
        }
        for (int at = 0; at < owners.length; at++) {
            if (sizes[teams.of(at)] > 0 && !staffed[teams.of(at)]) {
                owners[at] = teams.of(at);
            }
        }
        return owners;
    }

    /** A switch that serves several teams is nobody's. One left out by lost cables goes back to those it serves. */
    private int owner(int at, int[] present) {
        for (int down = served.start(at); down < served.end(at); down++) {
            int team = choices[served.target(down)];
            if (team != NONE) {
                present[team]++;
            }
        }
        int owner = sizes[teams.of(at)] > 0 ? teams.of(at) : NONE;
        int teamsServed = 0;
        for (int down = served.start(at); down < served.end(at); down++) {
            int team = choices[served.target(down)];
            if (team != NONE && present[team] > 0) {
                teamsServed += sizes[team] > 1 && 2 * present[team] > sizes[team] ? 1 : 0;
                if (owner == NONE && 2 * present[team] >= sizes[team] && 2 * present[team] > served.degree(at)) {
                    owner = team;
                }
                present[team] = 0;
            }
        }
        return teamsServed > 1 ? NONE : owner;
    }

    private int choose(int member, boolean needsTwoThirds, boolean amongWinners) {
        long cables = 0;
        for (int up = members.start(member), end = members.end(member); up < end; up++) {
            int at = members.target(up);
            if (!amongWinners || sizes[teams.of(at)] > 0) {
                tally[teams.of(at)] += members.weight(up) * (CABLE + (teams.isSecondary(at) ? 0 : 1));
                cables += members.weight(up);
            }
        }
        int best = NONE;
        long most = 0;
        for (int up = members.start(member), end = members.end(member); up < end; up++) {
            int team = teams.of(members.target(up));
            if (tally[team] > most || (tally[team] == most && team < best)) {
                best = team;
                most = tally[team];
            }
            tally[team] = 0;
        }
        return needsTwoThirds && 3 * (most / CABLE) < 2 * cables ? NONE : best;
    }

    private void countMembers() {
        Arrays.fill(sizes, 0);
        for (int team : choices) {
            if (team != NONE) {
                sizes[team]++;
            }
        }
    }
}
