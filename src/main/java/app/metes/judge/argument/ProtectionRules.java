package app.metes.judge.argument;

import app.metes.judge.basis.Claimed;
import app.metes.judge.surface.InterfaceResult;
import app.metes.model.English;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Folds each protection's needs into its conclusion, and sums up its doors in a line. */
record ProtectionRules(Judged judged, Claimed claimed, List<Need> needs, Map<Subject, Reference> evidence) {
    private static final String RULE =
            "It is supported when each of its doors is closed, held, permitted or excluded, no bad news bears on it, and the host is protected.";
    private static final int MOST_NAMED = 2;

    /** A protection that has no door here, as the tools have none where no agent runs, does not apply. */
    List<ProtectionVerdict> all() {
        Conclusion host = Need.fold(of(Protection.HOST));
        return Stream.of(Protection.values())
                .filter(protection -> protection != Protection.TOOLS
                        || of(protection).findAny().isPresent())
                .map(protection -> judge(protection, host))
                .toList();
    }

    private Stream<Need> of(Protection protection) {
        return needs.stream().filter(need -> need.protections().contains(protection));
    }

    /** Nothing says what a mount holds, and a key is a file like any other. */
    private boolean hasOpenMount() {
        return claimed.claims(Protection.FILES)
                && of(Protection.FILES)
                        .anyMatch(need -> need.unmet() != null
                                && need.door() != null
                                && need.door().aim().filter(Aim::isMounted).isPresent());
    }

    private String aboutMounts() {
        return hasOpenMount()
                ? " But a mount that is not shown to be shut may hold a credential."
                : claimed.claims(Protection.FILES)
                        ? ""
                        : " This leaves out a credential in an ordinary mount, since files are not claimed.";
    }

    private ProtectionVerdict judge(Protection protection, Conclusion host) {
        Conclusion own = Need.fold(of(protection));
        Conclusion beside = Collections.min(List.of(own, host));
        boolean inAMount =
                protection == Protection.SECRETS && beside == Conclusion.SUPPORTED_WITHIN_SCOPE && hasOpenMount();
        Conclusion conclusion = inAMount ? Conclusion.INCONCLUSIVE : beside;
        List<InterfaceResult> doors = judged.interfaceResults().stream()
                .filter(result -> result.verdict().role() != Role.DEFENCE
                        && result.verdict().role() != Role.ASSUMED)
                .filter(result -> result.needs().keySet().stream()
                        .anyMatch(standing -> standing.protections().contains(protection)))
                .toList();
        List<InterfaceVerdict> verdicts =
                doors.stream().map(InterfaceResult::verdict).toList();
        List<Obstacle> obstacles = Obstacles.of(of(protection));
        boolean isClaimed = claimed.claims(protection);
        String withHost = host == Conclusion.NOT_SUPPORTED
                ? " fails with the host's protection."
                : " depends on the host's protection.";
        String ownSummary =
                own == Conclusion.SUPPORTED_WITHIN_SCOPE ? tally(protection, verdicts) : lack(obstacles, verdicts);
        String summary = ownSummary
                + (beside == own
                        ? protection == Protection.SECRETS && own == Conclusion.SUPPORTED_WITHIN_SCOPE
                                ? aboutMounts()
                                : ""
                        : (own == Conclusion.SUPPORTED_WITHIN_SCOPE ? " But it" : " It also") + withHost);
        return new ProtectionVerdict(
                protection,
                isClaimed,
                conclusion,
                isClaimed ? summary : "",
                isClaimed && beside != own ? ownSummary : null,
                verdicts.stream().map(InterfaceVerdict::key).toList(),
                doors.stream()
                        .filter(result -> result.needs().keySet().stream()
                                .anyMatch(standing -> standing.ruling().status() == Status.EXCLUDED))
                        .map(result -> result.verdict().title())
                        .toList(),
                new Why(
                        isClaimed
                                ? RULE
                                : "The claim does not include it, so its doors stand in nobody's way. Bad news about them still counts.",
                        reasons(protection, host, obstacles, verdicts),
                        obstacles.isEmpty()
                                ? conclusion == own
                                        ? null
                                        : inAMount
                                                ? "What stands in the way of the protection of files."
                                                : "What stands in the way of the host's protection."
                                : obstacles.getFirst().next()));
    }

    /** What stands in its way, then its doors: those that are open or tested before those that are simply closed. */
    private List<Reason> reasons(
            Protection protection, Conclusion host, List<Obstacle> obstacles, List<InterfaceVerdict> doors) {
        List<Reason> reasons = new ArrayList<>();
        obstacles.forEach(obstacle -> reasons.add(Reason.contrary(obstacle.text())
                .at(evidence.get(obstacle.about()))
                .about(obstacle.about())
                .coded(Reason.Code.OBSTACLE)));
        if (protection != Protection.HOST && host != Conclusion.SUPPORTED_WITHIN_SCOPE) {
            reasons.add(
                    Reason.contrary("Whoever controls the host gets round this too, and the protection of the host is "
                                    + English.inSentence(host.title()) + ".")
                            .about(Subject.of(Protection.HOST)));
        }
        doors.stream()
                .filter(door -> !door.blocking())
                .sorted(Comparator.comparing(
                        door -> door.status() == Status.HELD ? 0 : door.status() == Status.CLOSED ? 2 : 1))
                .forEach(door -> reasons.add(Reason.of(
                                door.status() == Status.HELD || door.status() == Status.CLOSED
                                        ? Reason.Stance.SUPPORTING
                                        : Reason.Stance.NOTE,
                                door.title() + ": "
                                        + English.inSentence(door.status().title())
                                        + switch (door.status()) {
                                            case HELD -> ", because " + door.summary() + ".";
                                            case CLOSED ->
                                                door.mechanism() == null || door.mechanism() == Mechanism.NOT_GIVEN
                                                        ? " " + door.summary() + "."
                                                        : ", because "
                                                                + door.mechanism()
                                                                        .because() + ".";
                                            default -> ". " + English.sentence(English.capitalised(door.summary()));
                                        })
                        .at(evidence.get(Subject.of(door.key())))
                        .about(Subject.of(door.key()))));
        return List.copyOf(reasons);
    }

    /** Such as "Two mounts, both tested." */
    private static String tally(Protection protection, List<InterfaceVerdict> doors) {
        List<InterfaceVerdict> open = doors.stream()
                .filter(door -> door.state() != State.CLOSED && door.status() != Status.CLOSED)
                .toList();
        long confirmed = doors.stream()
                .filter(door -> door.state() == State.CLOSED && door.status() == Status.HELD)
                .count();
        if (open.isEmpty()) {
            boolean reviewed = doors.stream().anyMatch(door -> door.closedOnReview() && door.state() == State.EXPOSED);
            return "No " + protection.doors(1) + " is open"
                    + (confirmed > 0
                            ? ", and " + (confirmed == 1 ? "a test confirms" : "tests confirm") + " it."
                            : reviewed ? ", on a person's word." : ", by configuration review.");
        }
        Map<String, Long> counts = open.stream()
                .collect(Collectors.groupingBy(
                        door -> door.status() == Status.HELD
                                ? "tested"
                                : door.status().id() + (door.limited() ? " within a stated limit" : ""),
                        () -> new TreeMap<String, Long>(Comparator.reverseOrder()),
                        Collectors.counting()));
        String all = open.size() == 1 ? "" : open.size() == 2 ? "both " : "all ";
        return English.capitalised(English.number(open.size())) + " " + protection.doors(open.size())
                + (counts.size() == 1
                        ? ", " + all + counts.keySet().iterator().next()
                        : ": "
                                + English.list(counts.entrySet().stream()
                                        .map(one -> English.number(one.getValue()) + " " + one.getKey())
                                        .toList()))
                + (confirmed == 0
                        ? "."
                        : confirmed == 1
                                ? ". A test confirms that one other is closed."
                                : ". Tests confirm that " + English.number(confirmed) + " others are closed.");
    }

    /** The worst of what it lacks, in a few words. */
    private static String lack(List<Obstacle> obstacles, List<InterfaceVerdict> doors) {
        if (obstacles.isEmpty()) {
            return "No evidence describes its doors yet.";
        }
        List<String> crossed = titles(doors, door -> door.status() == Status.CROSSED);
        List<String> open = titles(doors, door -> door.blocking() && door.state() == State.EXPOSED);
        List<String> unknown = titles(doors, door -> door.blocking() && door.state() == State.UNKNOWN);
        Obstacle worst = obstacles.getFirst();
        if (!crossed.isEmpty()) {
            return "A test got through " + few(crossed) + ".";
        }
        if (worst.holdsAt() == Conclusion.NOT_SUPPORTED || (open.isEmpty() && unknown.isEmpty())) {
            return worst.text();
        }
        return open.isEmpty()
                ? "Not known to be shut: " + few(unknown) + "."
                : "Not shown to be shut: "
                        + few(Stream.concat(open.stream(), unknown.stream()).toList()) + ".";
    }

    private static List<String> titles(List<InterfaceVerdict> doors, Predicate<InterfaceVerdict> which) {
        return doors.stream()
                .filter(which)
                .map(door -> English.inSentence(door.title()))
                .toList();
    }

    private static String few(List<String> titles) {
        return titles.size() <= MOST_NAMED + 1
                ? English.list(titles)
                : String.join(", ", titles.subList(0, MOST_NAMED)) + " and "
                        + English.number(titles.size() - MOST_NAMED) + " more";
    }
}
