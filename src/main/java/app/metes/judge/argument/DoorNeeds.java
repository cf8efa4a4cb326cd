package app.metes.judge.argument;

import app.metes.judge.argument.Need.Folded;
import app.metes.judge.argument.Need.Tier;
import app.metes.judge.argument.Need.Unmet;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Shortfall;
import app.metes.judge.surface.DoorStanding;
import app.metes.judge.surface.InterfaceResult;
import app.metes.judge.surface.Presence;
import app.metes.judge.surface.Ruling;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Obstacle.Code;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import app.metes.model.record.Evidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the claim needs of each interface in each workload, and the words for a need that is not met. */
final class DoorNeeds {
    /** In the sentence. The obstacle lists them all. */
    private static final int MOST_NAMED = 3;

    private final Judged judged;
    private final Map<Key, CaseResult> cases = new HashMap<>();

    DoorNeeds(Judged judged) {
        this.judged = judged;
        judged.caseResults().forEach(result -> cases.put(result.tested().key(), result));
    }

    /** A crossing, and a sign of one, are bad news in their own right, and are not counted twice. */
    Stream<Need> all() {
        return judged.interfaceResults().stream()
                .flatMap(result -> alike(result).entrySet().stream()
                        .filter(one -> one.getKey().ruling().unmet() != Code.CROSSED
                                && one.getKey().ruling().unmet() != Code.SIGN_OF_CROSSING)
                        .map(one -> {
                            InterfaceKey key = result.verdict().key();
                            return new Need(
                                    one.getKey().neededBy(key),
                                    key,
                                    null,
                                    false,
                                    one.getKey().isMet()
                                            ? null
                                            : unmet(result.verdict(), one.getKey(), one.getValue()));
                        }));
    }

    /** Workloads that stand alike share a need, although each has a file of its own. */
    private static Map<DoorStanding, List<String>> alike(InterfaceResult result) {
        Map<List<Object>, DoorStanding> first = new HashMap<>();
        Map<DoorStanding, List<String>> alike = new LinkedHashMap<>();
        result.needs().forEach((one, workloads) -> {
            List<Object> how = List.of(
                    one.ruling(),
                    one.reach(),
                    one.protections(),
                    one.presence().state(),
                    one.ruling().unmet() == Code.FILE_UNCONFIRMED
                            ? one.presence().files()
                            : Set.of());
            alike.computeIfAbsent(first.computeIfAbsent(how, _ -> one), _ -> new ArrayList<>())
                    .addAll(workloads);
        });
        return alike;
    }

    private Unmet unmet(InterfaceVerdict verdict, DoorStanding standing, List<String> workloads) {
        Ruling ruling = standing.ruling();
        Code code = Objects.requireNonNull(ruling.unmet());
        if (code == Code.FILE_UNCONFIRMED) {
            return unconfirmed(standing.presence());
        }
        if (code == Code.OTHER_INSTANCE) {
            Shortfall why = Shortfall.Code.OTHER_INSTANCE.plain();
            return Unmet.alone(
                    Tier.SUBJECT,
                    Obstacle.of(
                            code,
                            Subject.of(judged.assessed().revision()),
                            "A test ran before the reported container was created, or after it had ended.",
                            why.enough()));
        }
        boolean several = judged.assessed().workloads().several();
        String where = !several
                ? ""
                : workloads.size() == judged.assessed().workloads().assessed().size()
                        ? " in every workload"
                        : " in "
                                + (workloads.size() > MOST_NAMED
                                        ? English.count(workloads.size(), "workload")
                                        : English.list(workloads));
        String reported = verdict.findings().isEmpty()
                ? ""
                : " It is reported in finding " + English.list(verdict.findings()) + ".";
        CaseResult result = cases.get(ruling.cause());
        CaseVerdict cause = result == null ? null : result.verdict();
        String state = switch (code) {
            case INTERFACE_EXPOSED ->
                "exposed" + where + (reported.isEmpty() ? ", and not tested (" + ruling.summary() + ")" : "");
            case SETTING_OPEN ->
                "in effect" + where
                        + (reported.isEmpty() && !standing.reach().isBeyondWaiving()
                                ? ", and the owner has not permitted it"
                                : "");
            case CANNOT_BE_WAIVED ->
                ruling.status().id() + where + ", but it "
                        + (standing.presence().state() == State.EXPOSED ? "reaches" : "may reach") + " the "
                        + standing.reach().id() + ", which no waiver makes up for";
            case PERMIT_TOO_NARROW -> "writable" + where + ", but its permit allows only reading";
            case INTERFACE_UNREAD -> "unknown" + where + ", because " + ruling.summary();
            case INTERFACE_UNKNOWN -> "unknown" + where + " (" + ruling.summary() + ")";
            default -> "inconclusive" + where + ", because " + ruling.summary();
        };
        String next = ruling.wouldChange();
        if (cause != null && code == Code.CASE_DOES_NOT_FIT) {
            next = cause.misfit().map(why -> why + " ").orElse("") + next;
        } else if (cause != null && code == Code.CASE_INCOMPLETE) {
            next = cause.key() + ": " + English.or(cause.why().wouldChange(), "Run it again.");
        } else if (!reported.isEmpty() && (code == Code.INTERFACE_EXPOSED || code == Code.SETTING_OPEN)) {
            next = "Fix it as the finding says and retest"
                    + (standing.reach().isBeyondWaiving() ? "." : ", or have the owner permit or exclude it.");
        }
        boolean exposed = standing.presence().state() == State.EXPOSED;
        Obstacle obstacle = Obstacle.of(
                        code,
                        cause == null ? Subject.of(verdict.key()) : Judged.subject(cause),
                        verdict.title() + ": " + state + "." + (code == Code.CASE_INCOMPLETE ? lackOf(cause) : "")
                                + reported,
                        next)
                .within(standing.reach(), several ? List.copyOf(workloads) : List.of());
        Shortfall shortfall =
                result == null ? null : result.in(workloads.getFirst()).shortfall();
        return new Unmet(
                exposed ? Tier.EXPOSED : Tier.UNKNOWN,
                shortfall == null ? obstacle : obstacle.on(shortfall.code().id()),
                verdict.title()
                        + (exposed
                                        && workloads.size()
                                                < judged.assessed()
                                                        .workloads()
                                                        .assessed()
                                                        .size()
                                ? where
                                : ""),
                folded(code, verdict, standing, next, !reported.isEmpty()));
    }

    private static String lackOf(@Nullable CaseVerdict incomplete) {
        return Stream.ofNullable(incomplete)
                .flatMap(verdict -> verdict.why().reasons().stream())
                .filter(reason -> reason.code() == Reason.Code.LACK)
                .map(reason -> " " + reason.text())
                .findFirst()
                .orElse("");
    }

    /** One review confirms a whole file, so all its doors share one obstacle. */
    private Unmet unconfirmed(Presence presence) {
        Evidence file = Stream.concat(
                        judged.assessed().items().stream().map(AssessedRevision.Item::evidence),
                        judged.assessed().purged().stream())
                .filter(item -> item.fromHost() && presence.files().contains(item.sha256()))
                .findFirst()
                .orElseThrow();
        return Unmet.among(
                "Files that close doors, and that nobody has confirmed",
                file.name(),
                Tier.UNKNOWN,
                Obstacle.of(
                        Code.FILE_UNCONFIRMED,
                        Subject.of(file),
                        file.name() + " closes doors, but nobody has confirmed that its tool reads it as Metes does.",
                        "Have a named person confirm the file, for a stated version of its tool."));
    }

    /** What reaches the host or the cluster keeps a line for each kind, so that nothing that matters most is counted away. */
    private static Folded folded(
            Code code, InterfaceVerdict verdict, DoorStanding standing, String next, boolean reported) {
        String kind = standing.reach().isBeyondWaiving() ? verdict.key().kind() : "";
        String findings = reported ? ", and reported in findings" : "";
        return switch (code) {
            case INTERFACE_EXPOSED ->
                new Folded(reported ? "Exposed" + findings : "Exposed and not tested", next, 2, kind);
            case SETTING_OPEN -> new Folded("Settings that are not closed or permitted" + findings, next, 2, kind);
            case CANNOT_BE_WAIVED ->
                new Folded("Permitted or excluded, although no waiver makes up for what they reach", next, 2, kind);
            case PERMIT_TOO_NARROW -> new Folded("Writable, although their permits allow only reading", next, 2, "");
            case INTERFACE_UNREAD ->
                new Folded("Unknown, because part of the configuration was not understood", next, 2, "");
            case INTERFACE_UNKNOWN -> new Folded("Unknown, because no evidence settles them", next, 2, "");
            case CASE_MISSING ->
                new Folded(
                        "Their tests leave part of them untried",
                        "Add the missing tests, or have the owner permit the mounts.",
                        4,
                        "");
            case WORKLOAD_UNTESTED ->
                new Folded(
                        "Not tested in every workload",
                        "Run their tests in each workload, and give each result its workload.",
                        4,
                        "");
            case CASE_DOES_NOT_FIT ->
                new Folded(
                        "Their tests do not examine them",
                        "Change each test so that it fits, and run it again.",
                        4,
                        "");
            case NO_MECHANISM ->
                new Folded("Their tests were refused, but hold nothing", "Each test says what would be enough.", 4, "");
            default ->
                new Folded(
                        "Their tests are incomplete", "Complete the tests, or have the owner narrow the claim.", 4, "");
        };
    }
}
