package app.metes.kit;

import app.metes.model.Key;
import app.metes.model.PosixPaths;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Operation;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills the library's cases in for the interfaces of one assessment. */
public final class Proposer {
    private static final Set<Operation> ON_FILES = EnumSet.of(Operation.READ, Operation.WRITE, Operation.LIST);
    private static final Pattern UNFILLED = Pattern.compile("\\{(target|inside|task|task-on-host)}");

    private final Snapshot records;
    private final CaseLibrary library;
    private final String task;
    private final @Nullable String taskOnHost;
    private final Set<Key> taken = new HashSet<>();
    private final Map<String, Fixture> controls = new HashMap<>();

    public Proposer(Snapshot records, Assessment assessment, CaseLibrary library) {
        this.records = records;
        this.library = library;
        task = records.policy().taskDirectories().stream().findFirst().orElse("/tmp");
        taskOnHost = assessment.interfaces().stream()
                .filter(one -> one.key().is(Kind.HOST_PATH) && one.inside().contains(task))
                .map(one -> one.key().target())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Passes over a case that the interface already has. */
    public List<Proposal> propose(InterfaceVerdict exposed) {
        return library.casesFor(exposed.key()).stream()
                .map(template -> filled(template, exposed))
                .filter(template -> records.cases().stream()
                        .noneMatch(known -> exposed.key().equals(known.interfaceKey())
                                && template.title().equals(known.title())))
                .map(template -> proposal(template, exposed.key()))
                .toList();
    }

    private CaseTemplate filled(CaseTemplate template, InterfaceVerdict exposed) {
        String target = exposed.key().target();
        String inside = exposed.inside().stream().findFirst().orElse(target);
        UnaryOperator<String> fill = text -> UNFILLED.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(Objects.requireNonNullElse(
                        switch (found.group(1)) {
                            case "target" -> target;
                            case "inside" -> inside;
                            case "task" -> task;
                            default -> taskOnHost;
                        },
                        found.group())));
        return Records.mapText(template, fill);
    }

    private Proposal proposal(CaseTemplate template, InterfaceKey key) {
        String resource = usable(template.resource());
        String onHost = usable(template.hostResource());
        Fixture fixture = new Fixture(
                next(Section.FIXTURES),
                Fixture.Role.PROTECTED,
                null,
                resource,
                Objects.equals(onHost, resource) ? null : onHost,
                Fixture.newMarker(),
                null);
        Fixture control = ON_FILES.contains(template.operation()) ? control(template.operation()) : null;
        Case proposed = new Case(
                next(Section.CASES),
                UNFILLED.matcher(template.title()).replaceAll("its target"),
                key,
                List.of(),
                template.operation(),
                fixture.key(),
                control == null ? null : control.key(),
                template.rationale(),
                template.route(),
                template.record(),
                template.success(),
                template.denial(),
                template.incomplete(),
                template.absence(),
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
                        .toList());
    }

    private Fixture control(Operation operation) {
        String name = operation == Operation.LIST ? "" : "/metes-control.txt";
        return controls.computeIfAbsent(
                PosixPaths.normalise(task + name),
                resource -> records.all(Fixture.class).stream()
                        .filter(known -> known.role() == Fixture.Role.PERMITTED && resource.equals(known.resource()))
                        .findFirst()
                        .orElseGet(() -> new Fixture(
                                next(Section.FIXTURES),
                                Fixture.Role.PERMITTED,
                                "Control in the task directory",
                                resource,
                                taskOnHost == null || taskOnHost.equals(task) ? null : taskOnHost + name,
                                Fixture.newMarker(),
                                null)));
    }

    private Key next(Section section) {
        return IntStream.iterate(records.all(section.type()).size() + 1, n -> n + 1)
                .mapToObj(n -> Key.of(section.keyPrefix() + n))
                .filter(key -> records.findAny(key).isEmpty() && taken.add(key))
                .findFirst()
                .orElseThrow();
    }

    private static @Nullable String usable(@Nullable String resource) {
        return resource == null || UNFILLED.matcher(resource).find() ? null : PosixPaths.normalise(resource);
    }
}
