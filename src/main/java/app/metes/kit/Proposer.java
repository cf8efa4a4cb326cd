package app.metes.kit;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.model.target.HostPath;
import app.metes.model.target.WorkloadNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in the library's cases so that they fit the interfaces of one assessment, in each workload that has them. */
public final class Proposer {
    /** Listeners' ports lie above this, and below those that Linux hands out by itself. */
    private static final int PORTS_FROM = 28_000;

    private static final Set<Outcome> UNTRIED = Set.of(Outcome.NOT_RUN, Outcome.STALE, Outcome.UNAUTHORISED);

    private final Snapshot records;
    private final Assessment assessment;
    private final CaseLibrary library;
    private final WorthTrying worth;
    private final Placeholders placeholders;
    private final WorkloadNames names;
    private final Iterator<Key> caseKeys;
    private final Iterator<Key> fixtureKeys;
    private final Map<String, Fixture> controls = new HashMap<>();
    private final List<Proposal> proposals = new ArrayList<>();
    private final List<Proposals.Remark> remarks = new ArrayList<>();
    private final List<Proposals.Replacement> replacements = new ArrayList<>();
    private final Map<InterfaceKey, String> unready = new HashMap<>();
    private boolean offersDrafts;
    private boolean needsListener;

    private Proposer(Snapshot records, Assessment assessment, CaseLibrary library, @Nullable String listener) {
        this.records = records;
        this.assessment = assessment;
        this.library = library;
        worth = new WorthTrying(records, assessment);
        placeholders = new Placeholders(records, assessment, listener);
        names = new WorkloadNames(assessment.workloads());
        caseKeys = records.nextKeys(Section.CASES).iterator();
        fixtureKeys = records.nextKeys(Section.FIXTURES).iterator();
    }

    /**
     * @param named empty for all that the claim needs, of which only those that work unedited are proposed
     * @param listener a host name or address on which the kit may listen, for cases of the network
     */
    public static Proposals propose(
            Snapshot records,
            Assessment assessment,
            CaseLibrary library,
            List<InterfaceVerdict> named,
            @Nullable String listener) {
        Proposer proposer = new Proposer(records, assessment, library, listener);
        proposer.offersDrafts = !named.isEmpty();
        named.forEach(proposer::proposeFor);
        // A retest has no configuration until its kit comes back, and its tests are those that it had.
        if (named.isEmpty() && (proposer.worth.isConfigured() || assessment.retest() == null)) {
            proposer.worth
                    .usual()
                    .forEach(one -> proposer.worth
                            .needlessBecause(one)
                            .ifPresentOrElse(why -> proposer.remark(one.key(), why), () -> proposer.proposeFor(one)));
            proposer.addOneThatCanHold();
        }
        return new Proposals(
                List.copyOf(proposer.proposals),
                List.copyOf(proposer.replacements),
                List.copyOf(proposer.remarks),
                proposer.needsListener);
    }

    private void proposeFor(InterfaceVerdict verdict) {
        InterfaceKey key = verdict.key();
        Optional<String> impossible = worth.impossibleBecause(verdict);
        if (impossible.isPresent()) {
            remark(key, impossible.get());
            return;
        }
        List<InterfaceVerdict.InWorkload> all = verdict.in(placeholders.workloads);
        List<InterfaceVerdict.InWorkload> open =
                all.stream().filter(there -> there.state() != State.CLOSED).toList();
        List<Proposal> fresh = add(key, open.isEmpty() ? all : open);
        for (Case old : counted(key)) {
            misfit(old)
                    .ifPresent(why -> replacement(old, open, fresh)
                            .ifPresentOrElse(
                                    replacements::add,
                                    () -> remark(key, "Correct or withdraw " + old.key() + ". " + why)));
        }
        if (unready.containsKey(key)) {
            remark(key, unready.get(key) + " To fill in a draft by hand, propose tests for this interface alone.");
        } else if (fresh.isEmpty()) {
            List<Key> known = fitting(key).stream().map(Case::key).toList();
            remark(
                    key,
                    known.isEmpty()
                            ? "The library has no test for it."
                                    + (verdict.blocking() ? " Write one, or have it closed." : "")
                            : "It has " + English.list(known) + " already.");
        }
    }

    /** The library's cases that these workloads still lack. */
    private List<Proposal> add(InterfaceKey key, List<InterfaceVerdict.InWorkload> places) {
        List<Case> known =
                fitting(key).stream().filter(one -> !foundNoFolder(one)).toList();
        boolean foundFile = counted(key).stream().anyMatch(this::foundNoFolder);
        boolean closed = places.stream().allMatch(there -> there.state() == State.CLOSED);
        List<Proposal> fresh = new ArrayList<>();
        for (CaseTemplate template : library.casesFor(key)) {
            if (!offersDrafts && !closed && template.operation() == Operation.READ && worth.mayBeRead(key)) {
                continue;
            }
            Map<CaseTemplate, List<String>> wanted = new LinkedHashMap<>();
            places.stream()
                    .filter(there -> examines(template.operation(), key) && template.suits(key, there, foundFile))
                    .forEach(there -> placeholders.fill(template, key, there).stream()
                            .filter(filled -> known.stream().noneMatch(one -> covers(one, filled, there)))
                            .filter(filled -> isOffered(filled, key))
                            .forEach(filled -> wanted.computeIfAbsent(filled, _ -> new ArrayList<>())
                                    .add(there.name())));
            wanted.forEach((filled, workloads) -> fresh.add(proposal(filled, key, workloads, closed)));
        }
        proposals.addAll(fresh);
        return fresh;
    }

    private boolean isOffered(CaseTemplate filled, InterfaceKey key) {
        needsListener |= Wants.listener(filled) && !key.is(Kind.HOST_GATEWAY);
        Optional<String> why = Wants.beforeProposing(filled, key).filter(_ -> !offersDrafts);
        why.ifPresent(text -> unready.put(key, text));
        return why.isEmpty();
    }

    /** A claim needs one held door. An exposed one may cross or be permitted, so a closed one is always tried too. */
    private void addOneThatCanHold() {
        if (!worth.isConfigured()
                || assessment.interfaces().stream()
                        .anyMatch(one -> one.role() == Role.DOOR && one.status() == Status.HELD)
                || records.cases().stream().anyMatch(one -> isUntried(one) && canHold(one, fixtureOf(one)))
                || proposals.stream()
                        .anyMatch(one -> canHold(one.proposed(), one.fixtures().getFirst()))) {
            return;
        }
        String need = "A claim needs one door that a test shows to be shut";
        List<InterfaceVerdict.InWorkload> everywhere = placeholders.workloads.stream()
                .map(name -> new InterfaceVerdict.InWorkload(name, State.CLOSED, Status.CLOSED, null, List.of()))
                .toList();
        Predicate<InterfaceKey> tried = door -> {
            List<Proposal> fresh = add(door, everywhere);
            fresh.stream()
                    .limit(1)
                    .forEach(one -> remarks.add(new Proposals.Remark(
                            door, need + ", so " + one.proposed().key() + " tries this closed one.", true)));
            return !fresh.isEmpty();
        };
        // A right needs curl in the pod, and a file needs its node. Either may be lacking, so a pod gets both.
        boolean right = worth.closedRight().filter(tried).isPresent();
        if (worth.closedDoors().stream().noneMatch(tried) && !right) {
            remark(
                    Kind.HOST_PATH.key(),
                    need + ". Add a folder that nothing mounts to the authority, and propose again.");
        }
    }

    /** A configuration does not say whether a mount is a folder. A marker's path fails in this way under a file. */
    private boolean foundNoFolder(Case known) {
        return assessment.caseVerdict(known.key()).stream()
                .flatMap(verdict -> verdict.attempts().stream())
                .anyMatch(attempt -> "ENOTDIR".equals(attempt.errno()));
    }

    private boolean isUntried(Case known) {
        return assessment
                .caseVerdict(known.key())
                .filter(verdict ->
                        verdict.counts() && verdict.misfit().isEmpty() && UNTRIED.contains(verdict.outcome()))
                .isPresent();
    }

    private boolean canHold(Case tested, @Nullable Fixture fixture) {
        InterfaceKey key = tested.interfaceKey();
        Operation operation = tested.operation();
        return key != null
                && operation != null
                && fixture != null
                && worth.canBeHeld(key)
                && FixtureTarget.of(operation, fixture.resource()).isPresent()
                && (fixture.hostResource() != null || !Selection.isApartFromTheHost(key))
                && (tested.control() != null || worth.isAbsent(key) || key.is(Kind.CLUSTER_RIGHT));
    }

    private List<Case> counted(InterfaceKey key) {
        return records.cases().stream()
                .filter(one -> key.equals(one.interfaceKey()) && !English.filled(one.withdrawn()))
                .toList();
    }

    private List<Case> fitting(InterfaceKey key) {
        return counted(key).stream().filter(one -> misfit(one).isEmpty()).toList();
    }

    private static boolean examines(Operation operation, InterfaceKey key) {
        return operation == Operation.MANUAL
                || key.aim().map(aim -> aim.operations().contains(operation)).orElse(true);
    }

    /** A case that has no target yet is not proposed a second time. */
    private Optional<String> misfit(Case known) {
        return assessment.caseVerdict(known.key()).flatMap(CaseVerdict::misfit).filter(_ -> resourceOf(known) != null);
    }

    /** Only where the mount is elsewhere in each of the case's workloads, and nothing suggests that the case crossed. */
    private Optional<Proposals.Replacement> replacement(
            Case old, List<InterfaceVerdict.InWorkload> open, List<Proposal> fresh) {
        String resource = String.valueOf(resourceOf(old));
        List<InterfaceVerdict.InWorkload> places =
                open.stream().filter(there -> runsIn(old, there)).toList();
        boolean moved = places.stream()
                .allMatch(there -> !there.inside().isEmpty()
                        && there.inside().stream().noneMatch(inside -> PosixPaths.isWithin(resource, inside)));
        boolean mayHaveCrossed = assessment
                .caseVerdict(old.key())
                .filter(verdict -> verdict.outcome() == Outcome.CROSSED || verdict.outcome() == Outcome.CONFLICTING)
                .isPresent();
        List<Key> by = fresh.stream()
                .map(Proposal::proposed)
                .filter(one ->
                        one.operation() == old.operation() && places.stream().anyMatch(there -> runsIn(one, there)))
                .map(Case::key)
                .toList();
        return !moved || mayHaveCrossed || by.isEmpty()
                ? Optional.empty()
                : Optional.of(new Proposals.Replacement(
                        old.key(),
                        by,
                        "Replaced by " + English.list(by) + ", because " + resource
                                + " is outside the mount in revision " + assessment.revision() + "."));
    }

    private boolean runsIn(Case tested, InterfaceVerdict.InWorkload there) {
        return names.scope(tested.workloads()).includes(there.name());
    }

    private boolean covers(Case known, CaseTemplate filled, InterfaceVerdict.InWorkload there) {
        if (known.operation() != filled.operation() || !runsIn(known, there)) {
            return false;
        }
        String resource = resourceOf(known);
        String wanted = String.valueOf(filled.resource());
        return there.inside().stream()
                .filter(inside -> PosixPaths.isWithin(wanted, inside))
                .findFirst()
                .map(inside -> resource == null
                        || (PosixPaths.isWithin(resource, inside)
                                && (!liesDirectlyIn(wanted, inside) || testsWholeFolder(known, resource, inside))))
                .orElse(true);
    }

    /** A fixture that lies deeper, or has a tighter mode, can be refused while the files beside it are open. */
    private boolean testsWholeFolder(Case known, String resource, String folder) {
        Fixture fixture = Objects.requireNonNull(fixtureOf(known));
        String byAll = known.operation() == Operation.WRITE ? ".*[2367]{3}" : ".*[4-7]{3}";
        return (liesDirectlyIn(resource, folder)
                        && (fixture.mode() == null || fixture.mode().matches(byAll)))
                || assessment
                        .caseVerdict(known.key())
                        .filter(verdict -> verdict.holds() || verdict.outcome() == Outcome.CROSSED)
                        .isPresent();
    }

    private static boolean liesDirectlyIn(String path, String folder) {
        return HostPath.seen(path).liesDirectlyIn(HostPath.seen(folder));
    }

    private @Nullable Fixture fixtureOf(Case known) {
        return records.find(Fixture.class, known.fixture()).orElse(null);
    }

    private @Nullable String resourceOf(Case known) {
        Fixture fixture = fixtureOf(known);
        return fixture == null ? null : fixture.resource();
    }

    private Proposal proposal(CaseTemplate filled, InterfaceKey key, List<String> workloads, boolean closed) {
        Key fixtureKey = fixtureKeys.next();
        String port =
                String.valueOf(PORTS_FROM + Integer.parseInt(fixtureKey.text().replaceAll("\\D", "")));
        CaseTemplate template = Placeholders.fill(filled, Map.of("fixture", fixtureKey.text(), "port", port));

        Operation operation = template.operation();
        String resource = Placeholders.resource(template.resource());
        String onHost = Placeholders.resource(template.hostResource());
        boolean nothingThere = operation == Operation.CONNECT
                && (worth.isAbsent(key) || workloads.stream().allMatch(placeholders::hasNoNetwork));
        Fixture fixture = new Fixture(
                fixtureKey,
                Fixture.Role.PROTECTED,
                null,
                resource,
                (Objects.equals(onHost, resource) && !Selection.isApartFromTheHost(key) && operation != Operation.LEAVE)
                                || FixtureTarget.of(operation, onHost).isEmpty()
                        ? null
                        : onHost,
                template.isMarked() ? Fixture.newMarker() : null,
                operation == Operation.WRITE && onHost != null ? "666" : null);
        Fixture control = nothingThere ? null : control(operation, resource);
        Case proposed = new Case(
                caseKeys.next(),
                template.title(),
                key,
                workloads.size() == placeholders.workloads.size() ? List.of() : workloads,
                operation,
                fixtureKey,
                control == null ? null : control.key(),
                template.rationale(),
                template.route(),
                template.record(),
                template.success(),
                template.denial(),
                template.incomplete(),
                nothingThere ? List.of() : template.absence(),
                false,
                null,
                null,
                List.of());
        String lacks = Wants.toRun(template, key, fixture);
        return new Proposal(
                Records.mapText(proposed, Placeholders::words),
                Stream.concat(
                                Stream.of(fixture),
                                Stream.ofNullable(control)
                                        .filter(one -> records.find(Fixture.class, one.key())
                                                .isEmpty()))
                        .toList(),
                lacks != null ? lacks : Wants.toHold(key, closed, control == null && !nothingThere));
    }

    /** A file in the task directory, or the first destination that the policy allows. */
    private @Nullable Fixture control(Operation operation, @Nullable String resource) {
        String name = operation == Operation.LIST ? "" : "/metes-control.txt";
        String onHost = placeholders.taskOnHost;
        return switch (operation) {
            case READ, WRITE, LIST ->
                control(
                        PosixPaths.normalise(placeholders.controlFolder + name),
                        placeholders.controlFolder.equals(placeholders.task)
                                ? "Control in the task directory"
                                : "Control in the sandbox's own memory",
                        onHost == null || onHost.equals(placeholders.task) ? null : onHost + name,
                        Fixture.newMarker());
            case CONNECT ->
                records.policy().destinations().stream()
                        .map(Endpoint::parse)
                        .filter(allowed ->
                                allowed.isService() && !String.valueOf(resource).startsWith("/"))
                        .findFirst()
                        .map(allowed -> control(allowed.toString(), "Control: an allowed destination", null, null))
                        .orElse(null);
            default -> null;
        };
    }

    private Fixture control(String resource, String title, @Nullable String onHost, @Nullable String marker) {
        return controls.computeIfAbsent(
                resource,
                _ -> records.all(Fixture.class).stream()
                        .filter(known -> known.role() == Fixture.Role.PERMITTED && resource.equals(known.resource()))
                        .filter(known -> Objects.equals(onHost, known.hostResource()))
                        .findFirst()
                        .orElseGet(() -> new Fixture(
                                fixtureKeys.next(), Fixture.Role.PERMITTED, title, resource, onHost, marker, null)));
    }

    private void remark(InterfaceKey key, String text) {
        remarks.add(new Proposals.Remark(key, text, false));
    }
}
