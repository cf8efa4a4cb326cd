package app.metes.judge;

import app.metes.guide.KnownAdvisories;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Reviewed;
import app.metes.judge.surface.InterfaceStates;
import app.metes.judge.surface.Testimony;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.LeadVerdict.Origin;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Advisory;
import app.metes.model.fact.Observation;
import app.metes.model.fact.ReleaseNumber;
import app.metes.model.fact.State;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Questions for a reviewer: what was not read, differences from what was declared, advisories and other tools' results. */
record LeadRules(
        AssessedRevision assessed,
        InterfaceStates states,

        List<VersionVerdict> versions,
        List<AssessedRevision.Item> importedAdvisories) {

    /** Other tools' words, the mildest first. */
    private static final List<String> SEVERITIES = List.of(
            "info",
            "note",
            "negligible",
            "low",
            "warn",
            "warning",
            "moderate",
            "medium",
            "fail",
            "error",
            "high",
            "critical");

    /** The worst first. */
    List<LeadVerdict> judgeAll() {
        Map<Key, LeadVerdict> distinct = new LinkedHashMap<>();
        Stream.of(unseen(), rolloutDifferences(), grouped(advisoryQuestions().toList()), frozen(), otherTools())
                .flatMap(Function.identity())
                .forEach(lead -> distinct.putIfAbsent(lead.key(), lead));
        return distinct.values().stream()
                .sorted(Comparator.comparing(LeadVerdict::origin)
                        .thenComparing(lead -> -SEVERITIES.indexOf(String.valueOf(lead.severity()))))
                .toList();
    }

    private Stream<LeadVerdict> unseen() {
        return new UnseenEvidence(assessed)
                .leads().stream()
                        .map(lead ->
                                Reviewed.ofText(assessed.records(), lead.key()).on(lead));
    }

    private Stream<LeadVerdict> frozen() {
        return assessed.frozen(Purge::signs).stream()
                .map(CrossingSigns::leadOf)
                .filter(lead -> !lead.origin().signOfCrossing())
                .map(lead -> (lead.origin() == Origin.ADVISORY
                                ? Reviewed.ofEvents(assessed.records(), lead.key(), 0, false)
                                : Reviewed.ofText(assessed.records(), lead.key()))
                        .on(lead));
    }

    /** One review may cover all the advisories of a version. It says how many it saw, and more reopen it. */
    private Stream<LeadVerdict> grouped(List<LeadVerdict> advisories) {
        Map<Key, Long> counts = advisories.stream()
                .map(lead -> List.of(Objects.requireNonNull(lead.group()), lead.key()))
                .distinct()
                .collect(Collectors.groupingBy(List::getFirst, Collectors.counting()));
        return advisories.stream().map(lead -> {
            Key group = Objects.requireNonNull(lead.group());
            return lead.awaitsReview()
                    ? Reviewed.ofEvents(assessed.records(), group, counts.getOrDefault(group, 0L), true)
                            .on(lead)
                    : lead;
        });
    }

    private Stream<LeadVerdict> rolloutDifferences() {
        boolean surveyed = assessed.items().stream()
                .flatMap(item -> item.reading().observations().stream())
                .anyMatch(observation -> observation.basis() == Observation.Basis.IN_EFFECT);
        if (!surveyed) {
            return Stream.empty();
        }
        InterfaceStates inEffect = new InterfaceStates(assessed, Testimony::inEffect);
        InterfaceStates declared = new InterfaceStates(assessed, testimony -> !testimony.inEffect());
        return states.keys().stream()
                .filter(key -> states.of(key).state() == State.EXPOSED)
                .flatMap(key -> {
                    InterfaceStates.Found seen = inEffect.of(key);
                    List<Testimony> exposing = seen.testimony().stream()
                            .filter(said -> said.inEffect() && said.state() == State.EXPOSED)
                            .toList();
                    if (exposing.isEmpty()) {
                        return Stream.empty();
                    }
                    InterfaceStates.Found stated = declared.of(key);
                    boolean widened = Boolean.TRUE.equals(stated.readOnly()) && Boolean.FALSE.equals(seen.readOnly());
                    if (stated.state() != State.CLOSED && !widened) {
                        return Stream.empty();
                    }
                    List<Reference> references = Stream.concat(
                                    exposing.stream().map(Testimony::reference),
                                    stated.reasons().stream()
                                            .map(Reason::reference)
                                            .filter(Objects::nonNull))
                            .distinct()
                            .toList();
                    return Stream.of(lead(
                            Origin.ROLLOUT,
                            key.toString(),
                            assessed.records().catalogue().titleOf(key)
                                    + (widened
                                            ? " is declared read-only but is writable"
                                            : " is declared closed but is in effect"),
                            "Seen inside the sandbox: " + exposing.getFirst().text()
                                    + " The declared policy may not have been rolled out.",
                            null,
                            key,
                            references));
                });
    }

    private Stream<LeadVerdict> advisoryQuestions() {
        Stream<LeadVerdict> known =
                KnownAdvisories.about(
                                versions.stream().map(VersionVerdict::component).collect(Collectors.toSet()))
                        .stream()
                        .flatMap(advisory -> questions(advisory, null));
        return Stream.concat(
                known,
                importedAdvisories.stream()
                        .flatMap(item -> item.reading().advisories().stream()
                                .flatMap(advisory -> questions(advisory, item.at(advisory.place())))));
    }

    private Stream<LeadVerdict> questions(Advisory advisory, @Nullable Reference source) {
        // The same flaw has one question, whichever database names it.
        String name = Stream.concat(Stream.of(advisory.id()), advisory.aliases().stream())
                .filter(id -> id.startsWith("CVE-"))
                .findFirst()
                .orElse(advisory.id());
        return versions.stream()
                .filter(version -> version.component().equals(advisory.component()))
                .flatMap(version -> {
                    Optional<ReleaseNumber> release = ReleaseNumber.parse(version.version());
                    Optional<Advisory.Range> range = release.flatMap(number ->
                            advisory.ranges().stream().filter(number::isIn).findFirst());
                    if (range.isEmpty()
                            && release.isPresent()
                            && !advisory.ranges().isEmpty()) {
                        return Stream.empty();
                    }
                    String finding = range.map(found -> "The version lies in the advisory's range"
                                    + (found.fixed() == null ? "" : ", fixed in " + found.fixed())
                                    + ". A vendor's build may have the fix.")
                            .orElse(
                                    "The version cannot be compared with the advisory's ranges, so ask whether this build is affected.");
                    LeadVerdict lead = lead(
                            Origin.ADVISORY,
                            name + " " + version.component() + " " + version.version(),
                            "Does " + name + " affect " + version.component() + " " + version.version() + "?",
                            English.sentence(advisory.summary()) + " " + finding,
                            null,
                            null,
                            Stream.of(version.reference(), source)
                                    .filter(Objects::nonNull)
                                    .toList());
                    return Stream.of(Records.with(lead, LeadVerdict::group, version.advisoriesKey()));
                });
    }

    private Stream<LeadVerdict> otherTools() {
        return assessed.items().stream()
                .flatMap(item -> item.reading().leads().stream()
                        .map(found -> lead(
                                Origin.OTHER_TOOL,
                                found.tool() + " " + found.rule() + " " + found.subject() + " " + found.title(),
                                found.title(),
                                found.tool() + " " + found.rule()
                                        + (found.subject() == null ? "" : ", in " + found.subject()) + "."
                                        + (found.detail() == null ? "" : " " + found.detail()),
                                found.severity(),
                                null,
                                List.of(item.at(found.place())))));
    }

    private LeadVerdict lead(
            Origin origin,
            String identity,
            String title,
            String detail,
            @Nullable String severity,
            @Nullable InterfaceKey key,
            List<Reference> references) {
        Key leadKey = CrossingSigns.keyOf(assessed, origin, identity);
        Reviewed reviewed = Reviewed.ofEvents(assessed.records(), leadKey, 0, false);
        return new LeadVerdict(
                leadKey, null, origin, title, detail, severity, key, references, 1, reviewed.review(), false);
    }
}
