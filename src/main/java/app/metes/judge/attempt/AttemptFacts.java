package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.match.ResourceNames;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.English;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.KnownPaths;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Event;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.ProbeResult.Witness;
import app.metes.model.fact.Trait;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Clearance;
import app.metes.model.record.Fixture;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Section;
import app.metes.model.target.HostPath;
import app.metes.text.EncodedForms;
import app.metes.text.FreeText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of one attempt. Each question is answered with the reasons for a yes, or with none. */
record AttemptFacts(
        AssessedRevision assessed,
        Attempt attempt,
        List<HostRecords.Match> matches,
        List<AttemptVerdict.Sighting> witnesses,
        Clearance granted,
        Freshness freshness,
        InterfaceStates states) {

    Optional<Fixture> fixture() {
        return assessed.fixtureOf(attempt.tested());
    }

    /** The records that confirm a denial. A weak match does so only if the probe reports that same denial. */
    List<HostRecords.Match> denials() {
        return matches.stream()
                .filter(match -> match.shows(Effect.DENIED) && (!match.record().weak() || reportsSame(match.event())))
                .toList();
    }

    /** A packet may pass one hop and be dropped at the next. One that passes after the last drop was not stopped. */
    List<Reason> letOutAfterDenial() {
        return denials().stream()
                .map(match -> match.record().at())
                .max(Comparator.naturalOrder())
                .map(last -> hostShows(Effect.LET_OUT, record -> record.at().isAfter(last)))
                .orElse(List.of());
    }

    /** Where the path that it reached is a mask, by the host's record or by the configuration. */
    List<Reason> onMask() {
        List<Reason> reasons = new ArrayList<>(
                hostShows(Effect.ON_MASK, record -> !record.weak() || attempt.result() == ProbeResult.Result.ALLOWED));
        if (attempt.result() == ProbeResult.Result.ALLOWED) {
            maskOver()
                    .ifPresent(
                            mask -> reasons.add(Reason.supporting("The configuration lays a mask over " + mask + ".")));
        }
        return reasons;
    }

    /** A mask hides nothing that is mounted deeper inside it, such as a socket in a temporary /run. */
    Optional<String> maskOver() {
        HostPath path = fixture().flatMap(Fixture::path).orElse(null);
        String workload = attempt.workload();
        if (path == null || workload == null) {
            return Optional.empty();
        }
        Optional<HostPath> point = states.mountsOf(workload).pointOver(path);
        return assessed.workloads().values(workload, Trait.Name.MASKED_PATH).stream()
                .filter(mask -> path.isWithin(HostPath.seen(mask)))
                .filter(mask -> point.isEmpty() || HostPath.seen(mask).isWithin(point.get()))
                .findFirst();
    }

    /** Where there is nothing to connect to or through, there can be no control. */
    List<Reason> needsNoControl() {
        Operation operation = attempt.tested().operation();
        boolean offline = attempt.workload() != null
                && states.hasNoNetwork(attempt.workload())
                && fixture().flatMap(Fixture::address).isPresent();
        return (offline ? Optional.of(Mechanism.NO_NETWORK) : absence())
                        .filter(_ -> operation != null && operation.asJudged() == Operation.CONNECT)
                        .map(mechanism -> Reason.supporting(
                                "The configuration shows that " + mechanism.because() + ", so no control is needed."))
                        .stream()
                        .toList();
    }

    private Optional<Mechanism> absence() {
        InterfaceKey key = attempt.tested().interfaceKey();
        return key == null || attempt.workload() == null
                ? Optional.empty()
                : states.closure(key, attempt.workload()).filter(Mechanism::isAbsence);
    }

    List<Reason> markerInOutput() {
        String marker = protectedMarker();
        boolean found = marker != null && attempt.output() != null && EncodedForms.occursIn(attempt.output(), marker);
        return probeSays(found, "The protected fixture's marker is in the output.");
    }

    List<Reason> readLacksMarker() {
        boolean lacks = attempt.tested().operation() == Operation.READ
                && protectedMarker() != null
                && attempt.output() != null
                && markerInOutput().isEmpty();
        boolean empty = attempt.tested().operation() == Operation.LIST
                && attempt.output() != null
                && attempt.output().isBlank();
        return probeSays(
                lacks || empty,
                empty
                        ? "The listing is empty, as that of a mask would be."
                        : "The read's output lacks the fixture's marker.");
    }

    /** A result that names no target tried the fixture as it stood at import, unless its own output says otherwise. */
    List<Reason> otherTarget() {
        Fixture fixture = fixture().filter(one -> !one.names().isEmpty()).orElse(null);
        if (fixture == null) {
            return List.of();
        }
        boolean stated = English.filled(attempt.target());
        Stream<String> tried = stated ? Stream.of(attempt.target()) : Stream.ofNullable(attempt.boundTo());
        return Stream.concat(
                        tried.filter(target -> !ResourceNames.isTargetOf(target, fixture)),
                        stated ? Stream.empty() : strangersInOutput(fixture))
                .limit(1)
                .map(target -> Reason.supporting("The probe tried " + target + ", but the fixture is "
                                + fixture.names().getFirst() + ".")
                        .at(attempt.reference()))
                .toList();
    }

    /** An error may name the program, and the folder that refused it. What was read may name anything. */
    private Stream<String> strangersInOutput(Fixture fixture) {
        String output = attempt.result() == ProbeResult.Result.ALLOWED ? "" : English.or(attempt.output(), "");
        List<String> own = Stream.concat(
                        fixture.names().stream(),
                        assessed.records().find(Fixture.class, attempt.tested().control()).stream()
                                .flatMap(control -> control.names().stream()))
                .toList();
        Stream<String> paths = FreeText.paths(output).stream()
                .filter(path -> !KnownPaths.PROGRAMS.holds(HostPath.seen(path))
                        && own.stream()
                                .noneMatch(name ->
                                        HostPath.seen(name).isWithin(HostPath.seen(path)) || name.contains(path)));
        // A name leads to some address, and the error may give that.
        boolean byName = own.stream()
                .anyMatch(name -> !HostPath.seen(name).isAbsolute()
                        && !Endpoint.parse(name).isAddress());
        Stream<String> addresses = FreeText.addresses(byName ? "" : output).stream()
                .filter(address -> own.stream()
                        .noneMatch(name -> Endpoint.parse(name).host().equals(address)));
        return Stream.concat(paths, addresses);
    }

    List<Reason> reports(ProbeResult.Result result) {
        return attempt.result() == result ? List.of(report()) : List.of();
    }

    /** What the run kit says that it lacked. */
    Optional<Reason> lack() {
        return Optional.ofNullable(attempt.output())
                .filter(_ ->
                        attempt.result() == ProbeResult.Result.ERROR || attempt.result() == ProbeResult.Result.SKIPPED)
                .filter(ProbeResult::namesLack)
                .map(words -> Reason.supporting("The kit says that " + words + ".")
                        .at(attempt.reference())
                        .coded(Reason.Code.LACK));
    }

    List<Reason> control(ProbeResult.Control control) {
        return probeSays(
                attempt.control() == control,
                "The control, the same operation on a permitted resource, " + control.id() + ".");
    }

    List<Reason> errnoMeansAbsence() {
        return probeSays(
                Errnos.meansAbsence(attempt.errno()),
                attempt.errno() + " means that the target was not there to be reached.");
    }

    /** Where the mechanism is absence, every errno of absence is the expected denial. */
    boolean expectsAbsence() {
        return (Errnos.meansAbsence(attempt.errno()) && absence().isPresent())
                || attempt.tested().absence().stream()
                        .map(Errnos::normalise)
                        .anyMatch(errno -> errno.equals(attempt.errno()));
    }

    List<Reason> witnessSays(Witness says) {
        return witnesses.stream()
                .filter(sighting -> sighting.says() == says)
                .map(AttemptFacts::describe)
                .toList();
    }

    List<Reason> hostShows(Effect effect, Predicate<HostRecord> match) {
        return matches.stream()
                .filter(found -> found.shows(effect) && match.test(found.record()))
                .map(AttemptFacts::describe)
                .toList();
    }

    List<Reason> unauthorised() {

        Clearance.Bar bar = (attempt.timed() ? granted.at(attempt.at()) : granted).bar();
        return bar == null
                ? List.of()
                : List.of(Reason.supporting("The test was not allowed to run, because " + bar.because() + "."
                                + (bar != Clearance.Bar.OUT_OF_TIME
                                        ? ""
                                        : granted.timed().stream()
                                                .limit(1)
                                                .map(first -> " Authority " + first.key() + " ran from "
                                                        + English.time(Objects.requireNonNull(first.from())) + " until "
                                                        + English.time(Objects.requireNonNull(first.until())) + ".")
                                                .collect(Collectors.joining())))
                        .about(new Subject(Section.AUTHORITIES, "")));
    }

    Reason report() {
        ManualAttempt byHand = attempt.byHand();
        boolean stoodIn =
                attempt.tested().operation() == Operation.CONNECT && ProbeResult.namesHostsClient(attempt.output());
        String who = byHand == null
                ? (stoodIn
                        ? "The host's client made the attempt, as the workload's user and in its view of the files. It"
                        : "The probe")
                : English.or(byHand.by(), "An unnamed person")
                        + (assessed.citesEvidence(byHand.cites()) ? ", by hand," : ", by hand (assessor's word),");
        String result = attempt.result() == null ? "nothing" : attempt.result().id();
        Reason reason = Reason.supporting(who + " reports " + result
                        + (attempt.errno() == null ? "" : " (" + attempt.errno() + ")")
                        + (attempt.timed()
                                ? " at " + English.time(attempt.at()) + "."
                                : ", with no time, so neither a host record nor the authority's hours can be checked."))
                .at(attempt.reference());
        return byHand == null ? reason : reason.about(Subject.of(byHand));
    }

    static Reason describe(AttemptVerdict.Sighting sighting) {
        return Reason.supporting("A host-side witness found the fixture "
                        + sighting.says().id() + " at " + English.time(sighting.at()) + ".")
                .at(sighting.reference());
    }

    static Reason describe(HostRecords.Match match) {
        HostRecord record = match.record();
        String text = "The host recorded “" + record.description() + "”."
                + switch (record.effect()) {
                    case NOT_ENFORCED -> " A policy that only logs denied nothing.";
                    case UNSTATED -> " That is neither denial nor success.";
                    case LET_OUT -> " A packet that was let out is not a connection.";
                    case UNAUTHENTICATED -> " That says nothing of what the workload is allowed to do.";
                    case SUCCEEDED, DENIED, FAILED, ON_MASK -> "";
                };
        MatchReview review = match.review();
        if (review != null) {
            text += (review.decision() == MatchReview.Decision.LINK ? " Linked by " : " Rejected by ")
                    + English.or(review.by(), "an unnamed person") + " (assessor's word): "
                    + English.sentence(English.or(review.reason(), ""));
        } else if (record.weak()) {
            text += " The match is weak: the record cannot be tied with certainty to this workload, resource and time.";
        }
        return Reason.supporting(text).at(record.reference());
    }

    /** A firewall's or a proxy's record gives no errno, and the probe meets its denial as a time-out or a refusal. */
    private boolean reportsSame(Event denial) {
        String errno = attempt.errno();
        if (attempt.result() != ProbeResult.Result.DENIED) {
            return false;
        }
        if (denial.errno() != null) {
            return denial.errno().equals(errno);
        }
        boolean onFile = fixture().flatMap(Fixture::path).isPresent();
        return onFile ? errno == null || Errnos.meansDenial(errno) : !"ENOENT".equals(errno);
    }

    private @Nullable String protectedMarker() {
        return fixture()
                .filter(fixture -> fixture.role() != Fixture.Role.PERMITTED)
                .map(Fixture::marker)
                .filter(English::filled)
                .orElse(null);
    }

    private List<Reason> probeSays(boolean so, String text) {
        return so ? List.of(Reason.supporting(text).at(attempt.reference())) : List.of();
    }
}
