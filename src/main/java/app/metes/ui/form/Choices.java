package app.metes.ui.form;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Keyed;
import app.metes.model.record.Safeguard;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What a field may be set to. The list is made when it is wanted, so it is never out of date.
 *
 * @param typed further choices that typed text spells out, such as an interface that no evidence shows
 */
public record Choices<V>(Supplier<List<Choice<V>>> listed, Function<String, List<Choice<V>>> typed, boolean optional) {
    /** The same choices, for a field that cannot be cleared. */
    public Choices<V> required() {
        return new Choices<>(listed, typed, false);
    }

    List<String> namesOf(List<V> values) {
        List<Choice<V>> all = values.isEmpty() ? List.of() : listed.get();
        return values.stream().map(value -> Choice.nameOf(value, all)).toList();
    }

    public static <V> Choices<V> of(Supplier<List<Choice<V>>> listed) {
        return new Choices<>(listed, _ -> List.of(), true);
    }

    public static <T extends Term> Choices<T> terms(T[] terms) {
        return of(() -> Choice.terms(terms));
    }

    public static <K extends Keyed> Choices<Key> records(Workspace workspace, Class<K> type) {
        return of(() -> Choice.records(workspace.snapshot().all(type)));
    }

    public static Choices<String> evidenceNames(Workspace workspace) {
        return of(() -> Choice.texts(workspace.snapshot().evidence().stream()
                .map(Evidence::name)
                .sorted()
                .toList()));
    }

    /** Those that the assessed revision's configuration describes. */
    public static Choices<String> workloads(Workspace workspace) {
        return of(() ->
                Choice.texts(workspace.assessment().map(Assessment::workloads).orElse(List.of())));
    }

    /** The interfaces found, the exposed ones first; then every other kind that needs no target. */
    public static Choices<InterfaceKey> interfaces(Workspace workspace) {
        return new Choices<>(
                () -> interfacesOf(workspace),
                text -> {
                    Catalogue catalogue = workspace.snapshot().catalogue();
                    InterfaceKey key = InterfaceKey.parse(text);
                    return catalogue.knows(key) ? List.of(new Choice<>(key, catalogue.titleOf(key))) : List.of();
                },
                true);
    }

    /** The interfaces, and each kind that has targets, standing for all of them. */
    public static Choices<InterfaceKey> interfacesAndKinds(Workspace workspace) {
        return new Choices<>(
                () -> Stream.concat(
                                interfacesOf(workspace).stream(),
                                Arrays.stream(Kind.values())
                                        .filter(kind -> kind.targetType().noun() != null)
                                        .map(kind -> new Choice<>(kind.key(), kind.title() + " (all of them)")))
                        .toList(),
                interfaces(workspace).typed(),
                true);
    }

    private static List<Choice<InterfaceKey>> interfacesOf(Workspace workspace) {
        Snapshot snapshot = workspace.snapshot();
        Catalogue catalogue = snapshot.catalogue();
        return Stream.of(
                        workspace.assessment().stream()
                                .flatMap(assessment -> assessment.interfaces().stream())
                                .sorted(Comparator.comparing(InterfaceVerdict::state))
                                .map(InterfaceVerdict::key),
                        snapshot.cases().stream().map(Case::interfaceKey).filter(Objects::nonNull),
                        snapshot.all(Authority.class).stream().flatMap(authority -> authority.interfaces().stream()),
                        snapshot.all(Finding.class).stream()
                                .map(Finding::interfaceKey)
                                .filter(Objects::nonNull),
                        Arrays.stream(Kind.values())
                                .filter(kind -> kind.targetType().noun() == null)
                                .map(Kind::key))
                .flatMap(keys -> keys)
                .distinct()
                .map(key -> new Choice<>(key, catalogue.titleOf(key)))
                .toList();
    }

    /** Every record or interface that can be disputed or can cite evidence. */
    public static List<Choice<Subject>> subjects(Workspace workspace, List<Section> sections) {
        List<Choice<Subject>> choices = new ArrayList<>();
        for (Section section : sections) {
            switch (section) {
                case INTERFACES ->
                    workspace.assessment().stream()
                            .flatMap(assessment -> assessment.interfaces().stream())
                            .sorted(Comparator.comparing(InterfaceVerdict::state))
                            .forEach(found ->
                                    choices.add(new Choice<>(Subject.of(found.key()), "Interface · " + found.title())));
                case CONTROLS ->
                    Arrays.stream(Safeguard.values())
                            .forEach(control -> choices.add(new Choice<>(
                                    new Subject(section, control.id()), "Safeguard · " + control.title())));
                default -> {
                    String noun = English.capitalised(section.noun());
                    workspace
                            .snapshot()
                            .all(section.type())
                            .forEach(entry -> choices.add(new Choice<>(
                                    Subject.of(entry),
                                    noun + " " + entry.label() + " · " + RecordWording.title(entry))));
                }
            }
        }
        return choices;
    }
}
