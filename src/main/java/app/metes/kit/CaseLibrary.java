package app.metes.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.guide.KindGuide;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Case;
import app.metes.model.record.Finding;
import app.metes.model.record.Snapshot;
import app.metes.plan.RecordFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Cases and finding texts to reuse, by the interfaces that they suit. */
public record CaseLibrary(List<CaseTemplate> cases, List<FindingTemplate> findings) {
    public static final CaseLibrary EMPTY = new CaseLibrary(List.of(), List.of());

    public static CaseLibrary builtIn() {
        return read(Scripts.resource("library.yaml").getBytes(UTF_8), "the built-in library");
    }

    public static CaseLibrary read(byte[] bytes, String fileName) {
        return RecordFile.read(bytes, fileName, CaseLibrary.class, "test library");
    }

    /** An engagement's own cases and findings, with their targets and fixtures taken out. */
    public static CaseLibrary learntFrom(Snapshot records) {
        List<CaseTemplate> cases = new ArrayList<>();
        for (Case one : records.cases()) {
            InterfaceKey key = one.interfaceKey();
            if (key != null
                    && one.title() != null
                    && one.operation() != null
                    && one.withdrawn() == null
                    && !one.disruptive()) {
                cases.add(withoutTarget(
                        key,
                        new CaseTemplate(
                                List.of(key.bare()),
                                null,
                                one.title(),
                                one.operation(),
                                null,
                                null,
                                one.rationale(),
                                one.route(),
                                one.record(),
                                one.success(),
                                one.denial(),
                                one.incomplete(),
                                one.absence())));
            }
        }
        List<FindingTemplate> findings = new ArrayList<>();
        for (Finding one : records.all(Finding.class)) {
            InterfaceKey key = one.interfaceKey();
            if (key != null && one.title() != null) {
                findings.add(withoutTarget(
                        key,
                        new FindingTemplate(
                                List.of(key.bare()),
                                one.title(),
                                one.severity(),
                                one.locus(),
                                one.detail(),
                                one.impact(),
                                one.action(),
                                one.recommendation())));
            }
        }
        return new CaseLibrary(cases, findings);
    }

    public String yaml() {
        return RecordFile.yaml(this);
    }

    /** Both libraries. An entry of the other replaces one here that has its title and interfaces. */
    public CaseLibrary plus(CaseLibrary other) {
        return new CaseLibrary(
                merged(cases, other.cases, one -> one.interfaces() + one.title()),
                merged(findings, other.findings, one -> one.interfaces() + one.title()));
    }

    public List<CaseTemplate> casesFor(InterfaceKey key) {
        return cases.stream().filter(one -> suits(one.interfaces(), key)).toList();
    }

    /** The latest text that suits, or else the kind's guide, with its target filled in. */
    public Optional<FindingTemplate> findingFor(InterfaceKey key) {
        return findings.reversed().stream()
                .filter(one -> suits(one.interfaces(), key))
                .findFirst()
                .or(() -> KindGuide.of(key)
                        .map(guide -> new FindingTemplate(
                                List.of(key),
                                guide.finding(),
                                null,
                                guide.locus(),
                                null,
                                guide.impact(),
                                guide.action(),
                                guide.remove())))
                .map(one -> Records.mapText(
                        one,
                        text -> text.replace("{target}", Objects.requireNonNullElse(key.target(), "(not named)"))));
    }

    private static boolean suits(List<InterfaceKey> interfaces, InterfaceKey key) {
        return interfaces.contains(key) || interfaces.contains(key.bare());
    }

    /** A short target could be part of any word. */
    private static <T> T withoutTarget(InterfaceKey key, T template) {
        String target = key.target();
        return target == null || target.length() < 4
                ? template
                : Records.mapText(template, text -> text.replace(target, "{target}"));
    }

    private static <T> List<T> merged(List<T> first, List<T> second, Function<T, String> identity) {
        Map<String, T> all = new LinkedHashMap<>();
        Stream.concat(first.stream(), second.stream()).forEach(one -> all.put(identity.apply(one), one));
        return List.copyOf(all.values());
    }
}
