package app.metes.judge.argument;

import app.metes.judge.argument.Need.Tier;
import app.metes.judge.argument.Need.Unmet;
import app.metes.judge.basis.Workloads;
import app.metes.judge.match.ActorMatch;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Obstacle.Code;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Trait;
import app.metes.model.record.Authority;
import app.metes.model.record.Dependency;
import app.metes.model.record.Entry;
import app.metes.model.record.Identity;
import app.metes.model.record.Input;
import app.metes.model.record.Section;
import app.metes.model.target.ContainerRef;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the whole argument rests on: the inputs, the right subject, one door that was seen to hold, and honest paperwork. */
record Premises(Judged judged) {
    private static final Set<Input> OF_WORKLOADS = Set.of(Input.PRIVILEGE_CONFIGURATION, Input.HOST_INTERFACES);

    Stream<Need> all() {
        Workloads workloads = judged.assessed().workloads();
        return Stream.of(
                        Stream.of(workloads).filter(Workloads::areTooMany).map(this::notPicked),
                        workloads.missing().stream().map(this::missing),
                        workloads.assessed().stream().filter(this::isRuledOut).map(this::ruledOut),
                        judged.inputs().stream()
                                // What the files hold shows only once some workloads are read.
                                .filter(input -> !workloads.areTooMany() || !OF_WORKLOADS.contains(input.input()))
                                .map(this::input),
                        versions(),
                        judged.records().all(Dependency.class).stream()
                                .filter(one -> one.material() && one.resolved() == null)
                                .map(Premises::awaited),
                        judged.authorities().stream()
                                .map(authority -> amended(
                                        authority,
                                        "authority " + authority.key(),
                                        "testing began",
                                        authority.amendments())),
                        Stream.of(
                                amended(
                                        judged.records().frame(),
                                        "the claim",
                                        "evidence was imported",
                                        judged.records().frame().amendments()),
                                heldDoor()))
                .flatMap(Function.identity());
    }

    /** Where only a sign of a crossing keeps a door from being held, that sign is the obstacle. */
    private Need heldDoor() {
        Set<Key> confirming = judged.cases().stream()
                .filter(CaseVerdict::holds)
                .map(CaseVerdict::key)
                .collect(Collectors.toSet());
        boolean any = judged.interfaceResults().stream()
                .filter(result -> result.verdict().role() == Role.DOOR)
                .anyMatch(result -> result.needs().keySet().stream()
                        .anyMatch(standing -> standing.ruling().status() == Status.HELD
                                || (standing.ruling().unmet() == Code.SIGN_OF_CROSSING
                                        && !Collections.disjoint(
                                                result.verdict().cases(), confirming))));
        return Need.premise(
                any
                        ? null
                        : Unmet.alone(
                                Tier.PAPERWORK,
                                Obstacle.of(
                                        Code.NO_CASE_HOLDS,
                                        new Subject(Section.CASES, ""),
                                        "No test has confirmed that any door is shut.",
                                        judged.cases().stream()
                                                        .filter(CaseVerdict::counts)
                                                        .flatMap(one -> one
                                                                .shortfall()
                                                                .map(why -> one.key() + " holds nothing. " + why + " ")
                                                                .stream())
                                                        .findFirst()
                                                        .orElse("")
                                                + "Run an approved test on a door, with a host record or a witness. A door that the configuration closes will do.")));
    }

    private Need notPicked(Workloads workloads) {
        int picked = judged.assessed().revision().workloads().size();
        return Need.premise(Unmet.alone(
                Tier.SUBJECT,
                Obstacle.of(
                        Code.WORKLOADS_NOT_PICKED,
                        Subject.of(judged.assessed().revision()),
                        (picked == 0
                                        ? "The files describe "
                                                + English.count(
                                                        workloads.described().size(), "workload")
                                        : "The revision picks " + English.count(picked, "workload"))
                                + ", with more pods and containers than can be assessed at once. So the cluster's pods were not assessed.",
                        picked == 0 ? "Pick the workloads that the claim is about." : "Pick fewer workloads.")));
    }

    private Need missing(String name) {
        List<String> described = judged.assessed().workloads().described();
        return Need.premise(Unmet.among(
                "Workloads that no file describes",
                name,
                Tier.SUBJECT,
                Obstacle.of(
                                Code.WORKLOAD_MISSING,
                                Subject.of(judged.assessed().revision()),
                                "The workload “" + name + "” is to be assessed, but no file describes it.",
                                "Correct its name under the revision's workloads, or import its configuration."
                                        + (described.isEmpty()
                                                ? ""
                                                : " The files describe " + English.list(described) + "."))
                        .on(name)));
    }

    private Need ruledOut(String name) {
        return Need.premise(Unmet.among(
                "Workloads whose identity does not match the host's report",
                name,
                Tier.SUBJECT,
                Obstacle.of(
                                Code.IDENTITY_MISMATCH,
                                Subject.of(judged.assessed().revision()),
                                "The identity given for " + name
                                        + " does not match what the host reports of it, so its log records may have been ignored.",
                                "Correct the revision's identity, or give this workload its own under identities.")
                        .on(name)
                        .within(null, judged.assessed().workloads().several() ? List.of(name) : List.of())));
    }

    /** A user inside is the host's only where no user namespace lies between. A log may call a container by its name. */
    private boolean isRuledOut(String workload) {
        Workloads workloads = judged.assessed().workloads();
        Identity identity = workloads.identityOf(workload);
        if (identity == null) {
            return false;
        }
        List<String> users =
                judged.states().of(Kind.HOST_USERS.key(), workload).openings().isEmpty()
                        ? List.of()
                        : workloads.values(workload, Trait.Name.USER);
        Function<Trait.Name, Stream<Optional<String>>> each = name -> {
            List<String> values = workloads.values(workload, name);
            return values.isEmpty()
                    ? Stream.of(Optional.empty())
                    : values.stream().map(Optional::of);
        };
        boolean byName =
                identity.container().stream().map(ContainerRef::of).anyMatch(ContainerRef.of(workload)::isWithin);
        BiPredicate<@Nullable String, @Nullable String> isAnother = (container, pod) ->
                // An address passes from one container to the next, so it never outweighs an id.
                ActorMatch.of(new Actor(List.of(), container, pod, null, null, null, null), identity)
                                == ActorMatch.SOMEONE_ELSE
                        || each.apply(Trait.Name.ADDRESS)
                                .allMatch(address -> ActorMatch.of(
                                                new Actor(
                                                        users, container, pod, null, null, address.orElse(null), null),
                                                identity)
                                        == ActorMatch.SOMEONE_ELSE);
        return !byName
                && each.apply(Trait.Name.CONTAINER_ID)
                        .anyMatch(container -> each.apply(Trait.Name.POD)
                                .anyMatch(pod -> isAnother.test(container.orElse(null), pod.orElse(null))));
    }

    private Need input(InputVerdict input) {
        Subject about = switch (input.input()) {
            case THREAT_MODEL -> new Subject(Section.THREAT_MODEL, "");
            case RUNTIME_VERSIONS -> Subject.of(judged.assessed().revision());
            case PRIVILEGE_CONFIGURATION, HOST_INTERFACES -> new Subject(Section.EVIDENCE, "");
        };
        return Need.premise(
                input.present()
                        ? null
                        : Unmet.alone(
                                Tier.INPUT,
                                Obstacle.of(
                                                Code.INPUT_MISSING,
                                                about,
                                                "Missing input: "
                                                        + English.inSentence(
                                                                input.input().title()) + ". Without it, nobody can say "
                                                        + input.input().unanswered() + ".",
                                                English.or(input.why().wouldChange(), ""))
                                        .on(input.input().id())));
    }

    /** The advisories of an assumed layer cannot be reviewed without its version. */
    private Stream<Need> versions() {
        boolean noneAtAll =
                judged.inputs().stream().anyMatch(input -> input.input() == Input.RUNTIME_VERSIONS && !input.present());
        return judged.interfaces().stream()
                .filter(layer -> !noneAtAll && layer.status() == Status.ASSUMED && layer.version() == null)
                .map(layer -> English.or(layer.key().target(), "kernel"))
                .distinct()
                .map(component -> Need.premise(Unmet.alone(
                        Tier.INPUT,
                        Obstacle.of(
                                        Code.INPUT_MISSING,
                                        Subject.of(judged.assessed().revision()),
                                        "No version is known for the " + component
                                                + (component.equals("kernel") ? "" : " layer")
                                                + ", so nobody can say whether a known flaw applies to it.",
                                        "Import a report of its version, or state it on the revision under “"
                                                + component + "”.")
                                .on(Input.RUNTIME_VERSIONS.id()))));
    }

    private static Need awaited(Dependency one) {
        return Need.premise(Unmet.among(
                        "Evidence that is still awaited",
                        one.key(),
                        Tier.PAPERWORK,
                        Obstacle.of(
                                Code.DEPENDENCY_OPEN,
                                Subject.of(one),
                                "Evidence is still awaited (" + one.key() + "): "
                                        + English.sentence(English.or(one.missing(), "it is not described")),
                                "Ask " + English.or(one.owner(), "its owner") + " for it."))
                .whenFolded("Ask each owner for it."));
    }

    private static Need amended(Entry record, String name, String since, List<Authority.Amendment> amendments) {
        List<String> unexplained = amendments.stream()
                .filter(amendment -> !English.filled(amendment.reason()))
                .map(Judged::removed)
                .toList();
        return Need.premise(
                unexplained.isEmpty()
                        ? null
                        : Unmet.alone(
                                Tier.PAPERWORK,
                                Obstacle.of(
                                        Code.AMENDMENT_WITHOUT_REASON,
                                        Subject.of(record),
                                        "After " + since + ", this was taken out of " + name + " with no reason: "
                                                + English.list(unexplained) + ".",
                                        "Give the reason under the amendments of " + name + ".")));
    }
}
