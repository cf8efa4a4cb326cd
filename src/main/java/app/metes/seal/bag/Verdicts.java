package app.metes.seal.bag;

import app.metes.model.English;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Why;
import app.metes.model.record.Reference;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An assessment as a flat list of verdicts, so that two can be compared whatever words their reasons use. */
public final class Verdicts {
    public static final String CONCLUSION = "conclusion";

    private record Verdict(String value, List<String> restsOn) {}

    /** A null side means that there is no such verdict. */
    public record Difference(
            String verdict,
            @Nullable String signed,
            @Nullable String recomputed) {
        public String describe() {
            return verdict + ": signed as " + Objects.requireNonNullElse(signed, "absent") + ", recomputed as "
                    + Objects.requireNonNullElse(recomputed, "absent");
        }
    }

    private final Map<String, Verdict> byName = new LinkedHashMap<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    /** @param formatVersion of the signed assessment with which these are compared, since an older one has fewer kinds */
    public Verdicts(Assessment assessment, List<SignedLetter> letters, int formatVersion) {
        addFirstKinds(assessment);
        if (formatVersion > 1) {
            addSecondKinds(assessment, letters);
        }
        if (formatVersion > 2) {
            addThirdKinds(assessment, letters);
        }
    }

    private void addThirdKinds(Assessment assessment, List<SignedLetter> letters) {
        letters.forEach(letter ->
                put("grant in letter " + letter.evidence(), new Verdict(describe(letter), List.of(letter.sha256()))));
        assessment
                .protections()
                .forEach(one -> add(
                        "protection " + one.key().id(),
                        one.claimed() ? one.conclusion().id() : "not claimed",
                        one.why()));
        for (OwnerDecision decision : assessment.decisions()) {
            OwnerDecision.Signature signature = decision.signature();
            if (decision.standing() != OwnerDecision.Standing.TYPED || signature != null) {
                add(
                        "decision on " + decision.key(),
                        decision.standing().id()
                                + (signature == null
                                        ? ""
                                        : ", by " + signature.signer() + " (" + signature.fingerprint() + ")"),
                        signature == null ? List.of() : List.of(signature.sheet()));
            }
        }
        assessment.interfaces().stream()
                .filter(door -> door.status() == Status.HELD && door.mechanism() != null)
                .forEach(door -> add(
                        "mechanism of " + door.key(),
                        Objects.requireNonNull(door.mechanism()).id(),
                        door.why()));
    }

    public Verdicts(HandOver signed) {
        this(signed.assessment(), signed.letters(), signed.formatVersion());
    }

    private void addSecondKinds(Assessment assessment, List<SignedLetter> letters) {
        assessment
                .claims()
                .forEach(part -> add("claim " + part.key(), part.conclusion().id(), part.why()));
        assessment
                .byWorkload()
                .forEach(workload ->
                        add("workload " + workload.name(), workload.conclusion().id(), assessment.why()));
        for (InterfaceVerdict face : assessment.interfaces()) {
            if (face.closedOnReview()) {
                add("review of " + face.key(), "closed", face.why());
            }
            if (assessment.byWorkload().size() > 1) {
                face.byWorkload()
                        .forEach(one -> add(
                                "interface " + face.key() + " in " + one.name(),
                                one.status().id() + " (" + one.state().id() + ")",
                                face.why()));
            }
        }
        assessment
                .caveats()
                .forEach(caveat -> add(
                        "caveat " + caveat.code().id(),
                        English.count(caveat.subjects().size(), "subject"),
                        List.of()));
        assessment
                .routes()
                .forEach(route -> add(
                        ("route " + route.key().id() + " " + route.workload()).strip(),
                        route.interfaces().toString(),
                        List.of()));
        assessment
                .options()
                .forEach(option -> add(
                        "option " + option.key(),
                        "closes " + option.closes() + ", opens " + option.opens(),
                        List.of()));
        letters.forEach(letter -> put(
                "letter " + letter.evidence(),
                new Verdict(
                        "from " + letter.signer() + " (" + letter.fingerprint() + "), "
                                + (letter.current() ? "covering " : "not covering ") + letter.authority(),
                        List.of(letter.sha256()))));
    }

    private void addFirstKinds(Assessment assessment) {
        add(CONCLUSION, assessment.conclusion().id(), assessment.why());
        assessment
                .inputReasons()
                .forEach(input ->
                        add("input " + input.input().id(), input.present() ? "present" : "missing", input.why()));
        assessment.interfaces().forEach(face -> add("interface " + face.key(), describe(face), face.why()));
        assessment.cases().forEach(this::addCase);
        assessment
                .findings()
                .forEach(finding ->
                        add("finding " + finding.key(), finding.standing().id(), finding.why()));
        assessment
                .disagreements()
                .forEach(dispute -> add(
                        "disagreement " + dispute.key(),
                        (dispute.open() ? "open" : "resolved") + (dispute.material() ? ", material" : ""),
                        List.of()));
        assessment.signals().forEach(this::addSignal);
        assessment
                .unobservableSignals()
                .forEach(signal -> add("signal " + signal.kind().id(), "not observable", List.of()));
        assessment
                .controls()
                .forEach(control -> add(
                        "control " + control.control().id(),
                        control.rating() == null
                                ? "not rated"
                                : control.rating().id(),
                        control.why()));
        assessment
                .tools()
                .forEach(tool -> add("tool " + tool.name(), tool.overdue() ? "overdue" : "not overdue", List.of()));
        assessment
                .versions()
                .forEach(version -> add(
                        "version of " + version.component(),
                        version.version(),
                        Stream.ofNullable(version.reference()).toList()));
        // Leads from advisories follow the list that a release carries. What they do to the conclusion is compared.
        assessment.leads().stream()
                .filter(lead -> lead.origin() != LeadVerdict.Origin.ADVISORY)
                .forEach(lead -> add("lead " + lead.key(), lead.origin().id(), lead.references()));
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** The verdicts whose reasons cite any of this evidence. */
    public List<String> restingOn(Set<String> digests) {
        return byName.entrySet().stream()
                .filter(named -> named.getValue().restsOn().stream().anyMatch(digests::contains))
                .map(Map.Entry::getKey)
                .toList();
    }

    public List<Difference> differencesFrom(Verdicts recomputed) {
        return Stream.concat(byName.keySet().stream(), recomputed.byName.keySet().stream())
                .distinct()
                .map(name -> new Difference(name, valueOf(name), recomputed.valueOf(name)))
                .filter(difference -> !Objects.equals(difference.signed(), difference.recomputed()))
                .toList();
    }

    private @Nullable String valueOf(String name) {
        Verdict verdict = byName.get(name);
        return verdict == null ? null : verdict.value();
    }

    private static String describe(SignedLetter letter) {
        SignedLetter.Granted granted = letter.granted();
        return (granted == null
                        ? "not stated"
                        : granted.cases() + " on " + granted.revisions() + " from " + granted.from() + " until "
                                + granted.until())
                + (letter.selfSigned() ? ", by the assessor's key" : "");
    }

    private static String describe(InterfaceVerdict face) {
        return face.status().id() + " (" + face.state().id()
                + (face.authorised() ? ", authorised" : "")
                + (Boolean.TRUE.equals(face.readOnly()) ? ", read-only" : "") + ")";
    }

    private void addCase(CaseVerdict tested) {
        String remarks = Stream.<Term>concat(
                        Stream.of(tested.standing()), tested.flags().stream().sorted())
                .filter(term -> term != CaseVerdict.Standing.COUNTS)
                .map(term -> ", " + term.id())
                .collect(Collectors.joining());
        add("case " + tested.key(), tested.outcome().id() + remarks, tested.why());
        tested.attempts()
                .forEach(attempt -> add(
                        "attempt at " + tested.key() + " of " + attempt.at(),
                        attempt.outcome().id(),
                        attempt.why()));
    }

    private void addSignal(SignalVerdict signal) {
        add(
                "signal " + signal.kind().id(),
                signal.count() + " counted",
                signal.groups().stream()
                        .flatMap(group -> group.events().stream())
                        .map(SignalVerdict.SignalEvent::reference)
                        .toList());
    }

    private void add(String name, String value, Why why) {
        add(
                name,
                value,
                why.reasons().stream()
                        .map(Reason::reference)
                        .filter(Objects::nonNull)
                        .toList());
    }

    private void add(String name, String value, List<Reference> restsOn) {
        put(name, new Verdict(value, restsOn.stream().map(Reference::sha256).toList()));
    }

    /** A name can recur, as with two attempts in one second; none may hide another. */
    private void put(String name, Verdict verdict) {
        String unique = byName.containsKey(name)
                ? name + " (" + repeats.merge(name, 2, (count, first) -> count + 1) + ")"
                : name;
        byName.put(unique, verdict);
    }
}
