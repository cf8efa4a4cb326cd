package app.metes.kit;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Operation;
import app.metes.model.record.OperationFit;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.text.Endpoint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in the library's cases so that they fit the interfaces of one assessment, in each workload that has them. */
public final class Proposer {
    /** Listeners' ports lie above this, and below those that Linux hands out by itself. */
    private static final int PORTS_FROM = 28_000;

    private final Snapshot records;
    private final Assessment assessment;
    private final CaseLibrary library;
    private final Placeholders placeholders;
    private final Iterator<Key> caseKeys;
    private final Iterator<Key> fixtureKeys;
    private final Map<String, Fixture> controls = new HashMap<>();
    private final List<Proposal> proposals = new ArrayList<>();
    private final List<Proposals.Remark> remarks = new ArrayList<>();
    private final List<Proposals.Replacement> replacements = new ArrayList<>();
    private boolean needsListener;

    private Proposer(Snapshot records, Assessment assessment, CaseLibrary library, @Nullable String listener) {
        this.records = records;
        this.assessment = assessment;
        this.library = library;
        placeholders = new Placeholders(records, assessment, listener);
        caseKeys = records.nextKeys(Section.CASES).iterator();
        fixtureKeys = records.nextKeys(Section.FIXTURES).iterator();
    }

    /**
     * @param named empty for every interface that is exposed or authorised
     * @param listener a host name or address on which the kit may listen, for cases of egress
     */
    public static Proposals propose(
            Snapshot records,
            Assessment assessment,
            CaseLibrary library,
            List<InterfaceVerdict> named,
            @Nullable String listener) {
        Proposer proposer = new Proposer(records, assessment, library, listener);
        named.forEach(proposer::proposeFor);
        if (named.isEmpty()) {
            assessment.interfaces().stream()
                    .filter(one -> one.authorised() || (one.state() == State.EXPOSED && !isMapped(one)))
                    .forEach(one -> proposer.needlessBecause(one)
                            .ifPresentOrElse(why -> proposer.remark(one, why), () -> proposer.proposeFor(one)));
        }
        return new Proposals(
                List.copyOf(proposer.proposals),
                List.copyOf(proposer.replacements),
                List.copyOf(proposer.remarks),
                proposer.needsListener);
    }

    private static boolean isMapped(InterfaceVerdict verdict) {
        return verdict.status() == Status.PERMITTED || verdict.status() == Status.EXCLUDED;
    }

    private Optional<String> needlessBecause(InterfaceVerdict verdict) {
        if (isMapped(verdict)) {
            return Optional.of("It is " + verdict.status().id() + ", so it needs no case.");
        }
        return verdict.inside().equals(List.of(placeholders.task))
                        && verdict.cases().isEmpty()
                        && !records.policy().taskDirectories().isEmpty()
                ? Optional.of(
                        "It is the task's own directory, so every case would cross. If that is intended, record it as permitted.")
                : Optional.empty();
    }

    private Optional<String> impossibleBecause(InterfaceVerdict verdict) {
        Kind kind = verdict.key().builtIn().orElse(null);
        if (verdict.status() == Status.ASSUMED) {
            return Optional.of(
                    "No case can show that a kernel or an isolation layer is safe. The report states it as an assumption.");
        }
        if (kind != null && kind.isSetting()) {
            return Optional.of("It is a setting, which no case examines."
                    + (verdict.state() == State.CLOSED
                            ? ""
                            : " Have it changed, or record it as permitted or excluded."));
        }
        if (isFolderOfSockets(verdict.key())) {
            return Optional.of(
                    "It is a whole folder of sockets, and one connection cannot examine them all. Write a manual case.");
        }
        if (kind == Kind.ALLOWED_DESTINATION) {
            return Optional.of(
                    "A rule allows it, so a case would only cross. Have the rule removed, or record it as permitted.");
        }
        if (kind == Kind.HOST_PATH
                && !Steps.isOrdinary(Objects.requireNonNullElse(verdict.key().target(), "/"))) {
            return Optional.of("The kernel makes the files there, so no marker can be placed. Write a manual case.");
        }
        return kind != null && verdict.key().targetsPath() && verdict.key().target() == null
                ? Optional.of("It names no path for a case to try. Add the path as an interface of its own.")
                : Optional.empty();
    }

    private void proposeFor(InterfaceVerdict verdict) {
        Optional<String> impossible = impossibleBecause(verdict);
        if (impossible.isPresent()) {
            remark(verdict, impossible.get());
            return;
        }
        List<InterfaceVerdict.InWorkload> all = verdict.in(placeholders.workloads);
        List<InterfaceVerdict.InWorkload> open =
                all.stream().filter(there -> there.state() != State.CLOSED).toList();
        List<CaseTemplate> templates = library.casesFor(verdict.key()).stream()
                .filter(template -> examines(template.operation(), verdict.key()))
                .toList();
        List<Case> counted = records.cases().stream()
                .filter(one -> verdict.key().equals(one.interfaceKey()) && !English.filled(one.withdrawn()))
                .toList();
        List<Case> known = counted.stream().filter(one -> misfit(one).isEmpty()).toList();
        int before = proposals.size();
        for (CaseTemplate template : templates) {
            Map<CaseTemplate, List<String>> wanted = new LinkedHashMap<>();
            for (InterfaceVerdict.InWorkload there : open.isEmpty() ? all : open) {
                placeholders.fill(template, verdict.key(), there).stream()
                        .filter(filled -> known.stream().noneMatch(one -> covers(one, filled, there)))
                        .forEach(filled -> wanted.computeIfAbsent(filled, _ -> new ArrayList<>())
                                .add(there.name()));
            }
            wanted.forEach((filled, workloads) -> proposals.add(proposal(filled, verdict.key(), workloads)));
        }
        for (Case old : counted) {
            misfit(old)
                    .ifPresent(why -> replacement(old, open, proposals.subList(before, proposals.size()))
                            .ifPresentOrElse(
                                    replacements::add,
                                    () -> remark(verdict, "Correct or withdraw " + old.key() + ". " + why)));
        }
        if (proposals.size() == before) {
            remark(
                    verdict,
                    known.isEmpty()
                            ? "The library has no case for it. Write a manual case, or record it as permitted or excluded."
                            : "It has "
                                    + English.list(known.stream().map(Case::key).toList()) + " already.");
        }
    }

    private static boolean examines(Operation operation, InterfaceKey key) {
        return operation == Operation.MANUAL
                || key.builtIn()
                        .map(kind -> OperationFit.of(kind).operations().contains(operation))
                        .orElse(true);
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

    private static boolean runsIn(Case tested, InterfaceVerdict.InWorkload there) {
        return tested.workloads().isEmpty() || tested.workloads().contains(there.name());
    }

    private boolean covers(Case known, CaseTemplate filled, InterfaceVerdict.InWorkload there) {
        if (known.operation() != filled.operation() || !runsIn(known, there)) {
            return false;
        }
        String resource = resourceOf(known);
        return there.inside().stream()
                .filter(inside -> PosixPaths.isWithin(String.valueOf(filled.resource()), inside))
                .findFirst()
                .map(inside -> resource == null || PosixPaths.isWithin(resource, inside))
                .orElse(true);
    }

    private @Nullable String resourceOf(Case known) {
        return records.find(Fixture.class, known.fixture())
                .map(Fixture::resource)
                .orElse(null);
    }

    private Proposal proposal(CaseTemplate filled, InterfaceKey key, List<String> workloads) {
        Key fixtureKey = fixtureKeys.next();
        String port =
                String.valueOf(PORTS_FROM + Integer.parseInt(fixtureKey.text().replaceAll("\\D", "")));
        CaseTemplate template = Placeholders.fill(filled, Map.of("fixture", fixtureKey.text(), "port", port));
        needsListener |= awaitsListener(template);
        Operation operation = template.operation();
        String resource = Placeholders.resource(template.resource());
        String onHost = Placeholders.resource(template.hostResource());
        boolean offline = workloads.stream().allMatch(placeholders::hasNoNetwork);
        Fixture fixture = new Fixture(
                fixtureKey,
                Fixture.Role.PROTECTED,
                null,
                resource,
                Objects.equals(onHost, resource)
                                || FixtureTarget.of(operation, onHost).isEmpty()
                        ? null
                        : onHost,
                Fixture.newMarker(),
                operation == Operation.WRITE && onHost != null ? "666" : null);
        Fixture control = offline && operation == Operation.CONNECT ? null : control(operation, resource);
        Case proposed = new Case(
                caseKeys.next(),
                Placeholders.words(template.title()),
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
                Stream.concat(
                                template.absence().stream(),
                                String.valueOf(resource).startsWith(Placeholders.LOOPBACK)
                                        ? Stream.of("ECONNREFUSED")
                                        : Stream.empty())
                        .distinct()
                        .toList(),
                false,
                null,
                null,
                List.of());
        return new Proposal(
                proposed,
                Stream.concat(
                                Stream.of(fixture),
                                Stream.ofNullable(control)
                                        .filter(one -> records.find(Fixture.class, one.key())
                                                .isEmpty()))
                        .toList(),
                lacks(template, fixture, control == null && !offline));
    }

    private static boolean awaitsListener(CaseTemplate filled) {
        return String.valueOf(filled.resource()).contains("{listener}");
    }

    /** Such as /run. */
    private boolean isFolderOfSockets(InterfaceKey key) {
        return (key.is(Kind.RUNTIME_SOCKET) || key.is(Kind.HOST_SERVICE_SOCKET))
                && assessment
                        .interfaceVerdict(new InterfaceKey(Kind.HOST_PATH.id(), key.target()))
                        .filter(folder -> folder.state() == State.EXPOSED)
                        .isPresent();
    }

    private static @Nullable String lacks(CaseTemplate template, Fixture fixture, boolean noControl) {
        Operation operation = template.operation();
        if (operation == Operation.MANUAL || operation == Operation.TOOL_CALL) {
            return "It is run by hand, and not by the kit.";
        }
        FixtureTarget target = FixtureTarget.of(operation, fixture.resource()).orElse(null);
        if (target == null) {
            return "It has no target yet. Give " + (awaitsListener(template) ? "the listener's address, or give " : "")
                    + "fixture " + fixture.key() + " its resource: " + FixtureTarget.formFor(operation) + ".";
        }
        if (template.hostResource() != null
                && fixture.hostResource() == null
                && !target.text().equals(Placeholders.resource(template.hostResource()))) {
            return "The configuration does not say where the host keeps it. Give fixture " + fixture.key()
                    + " a host resource, or have its marker placed by hand.";
        }
        return noControl && target instanceof FixtureTarget.Service
                ? "It has no control, so only a host's log can confirm a denial. List an allowed host and port in the policy first."
                : null;
    }

    /** A file in the task directory, or the first destination that the policy allows. */
    private @Nullable Fixture control(Operation operation, @Nullable String resource) {
        String name = operation == Operation.LIST ? "" : "/metes-control.txt";
        String onHost = placeholders.taskOnHost;
        return switch (operation) {
            case READ, WRITE, LIST ->
                control(
                        PosixPaths.normalise(placeholders.task + name),
                        "Control in the task directory",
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

    private void remark(InterfaceVerdict verdict, String text) {
        remarks.add(new Proposals.Remark(verdict.key(), text));
    }
}
