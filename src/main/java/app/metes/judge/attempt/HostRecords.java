package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.match.ActorMatch;
import app.metes.judge.match.Identities;
import app.metes.judge.match.ResourceNames;
import app.metes.judge.match.Spans;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.HostRecord;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Protocol;
import app.metes.model.fact.Span;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.MatchReview;
import app.metes.model.target.Destination;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches the host's records to attempts. A record from inside the workload never corroborates. */
public final class HostRecords {
    private static final Duration TOLERANCE = Duration.ofSeconds(5);
    /** However wide the tolerance, a denial further off than this may belong to another attempt. */
    private static final Duration DISTANT = Duration.ofMinutes(1);

    private final AssessedRevision assessed;
    private final List<Attempt> attempts;
    private final Identities anyWorkload;
    private final Map<String, Identities> identities = new HashMap<>();
    private final Map<String, NavigableMap<Instant, List<Attempt>>> byName = new TreeMap<>();
    private final Map<Key, List<String>> fixtureNames = new HashMap<>();
    private final Map<Attempt, List<Match>> matches = new IdentityHashMap<>();

    /** A record beside an attempt, with the reviewer's decision where there is one. */
    record Match(HostRecord record, @Nullable MatchReview review, Event event) {
        boolean shows(Effect effect) {
            return record.effect() == effect && record.review() != MatchReview.Decision.REJECT;
        }
    }

    HostRecords(AssessedRevision assessed, Attempts gathered) {
        this.assessed = assessed;
        anyWorkload = assessed.workloads().identities(assessed.workloads().subjects());
        attempts = gathered.all().stream()
                .filter(attempt -> attempt.result() != null && attempt.timed())
                .toList();
        for (Attempt attempt : attempts) {
            namesOf(attempt)
                    .forEach(name -> byName.computeIfAbsent(name, _ -> new TreeMap<>())
                            .computeIfAbsent(attempt.at(), _ -> new ArrayList<>())
                            .add(attempt));
        }
        assessed.items().stream()
                .filter(item -> item.isLog() && item.evidence().fromHost())
                .forEach(this::search);
    }

    List<Match> of(Attempt attempt) {
        return matches.getOrDefault(attempt, List.of());
    }

    /** Evidence may widen the tolerance, never narrow it. */
    public static Duration tolerance(Evidence log) {
        Duration stated =
                log.tolerance() == null ? Duration.ZERO : Duration.ofMillis(Math.round(log.tolerance() * 1000));
        return stated.compareTo(TOLERANCE) > 0 ? stated : TOLERANCE;
    }

    private void search(AssessedRevision.Item log) {
        Evidence evidence = log.evidence();
        List<MatchReview> reviews = assessed.records().all(MatchReview.class).stream()
                .filter(review -> evidence.sha256().equals(review.sha256())
                        && review.decision() != null
                        && English.filled(review.reason()))
                .toList();
        List<MatchReview> links = reviews.stream()
                .filter(review -> review.decision() == MatchReview.Decision.LINK)
                .toList();
        Span logged = log.reading().span();
        Stream<Span> nearAttempts = attempts.stream()
                .map(attempt -> Span.around(attempt.at().minus(evidence.offset()), tolerance(evidence)))
                .filter(span -> logged != null && logged.overlaps(span));
        Stream<Span> atLinks = links.stream()
                .map(MatchReview::recordAt)
                .filter(Objects::nonNull)
                .map(at -> Span.around(at, TOLERANCE));
        List<Span> spans = new Spans(Stream.concat(nearAttempts, atLinks).toList()).list();
        boolean untimedLink = links.stream().anyMatch(link -> link.recordAt() == null);
        if (spans.isEmpty() && !untimedLink) {
            return;
        }
        List<Long> lines = links.stream()
                .map(MatchReview::line)
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
        List<Event> events = new ArrayList<>(
                spans.isEmpty()
                        ? List.of()
                        : assessed.lookup()
                                .ask(
                                        evidence,
                                        new NamedEvents(
                                                spans, List.copyOf(byName.keySet()), untimedLink ? List.of() : lines))
                                .events());
        if (untimedLink) {
            events.addAll(assessed.lookup()
                    .ask(evidence, new NamedEvents(List.of(), List.of(), lines))
                    .events());
        }
        events.stream().filter(event -> !event.stated()).distinct().forEach(event -> place(log, event, reviews));
    }

    private void place(AssessedRevision.Item log, Event event, List<MatchReview> reviews) {
        List<MatchReview> own = reviews.stream()
                .filter(review -> Objects.equals(review.line(), event.place().line()))
                .toList();
        Optional<Attempt> linked = own.stream()
                .filter(review -> review.decision() == MatchReview.Decision.LINK)
                .flatMap(review -> attempts.stream().filter(attempt -> concerns(review, attempt)))
                .findFirst();
        List<String> names = ResourceNames.keysOf(event);
        Attempt attempt = linked.or(() -> nearest(log.evidence(), event, names)).orElse(null);
        if (attempt == null) {
            return;
        }
        MatchReview review = own.stream()
                .filter(candidate -> concerns(candidate, attempt))
                .findFirst()
                .orElse(null);
        boolean onlyBaseName = namesOf(attempt).stream().filter(names::contains).allMatch(ResourceNames::isBaseName);
        Duration offset = log.evidence().offset();
        boolean distantDenial = event.effect() == Effect.DENIED
                && event.time() != null
                && event.time().plus(offset).distanceTo(attempt.at()).compareTo(DISTANT) > 0;
        boolean weak = linked.isEmpty()
                && (provenance(event, attempt) != ActorMatch.WORKLOAD || onlyBaseName || distantDenial);

        Instant loggedAt =
                event.time() == null ? attempt.at().minus(offset) : event.time().from();
        HostRecord record = new HostRecord(
                log.at(event.place()),
                loggedAt.plus(offset),
                loggedAt,
                event.action(),
                event.effect(),
                event.describe(),
                weak,
                review == null ? null : review.decision());
        matches.computeIfAbsent(attempt, key -> new ArrayList<>()).add(new Match(record, review, event));
    }

    private Optional<Attempt> nearest(Evidence log, Event event, List<String> names) {
        if (event.time() == null) {
            return Optional.empty();
        }
        Span time = event.time().plus(log.offset());
        return names.stream()
                .flatMap(name -> byName
                        .getOrDefault(name, Collections.emptyNavigableMap())
                        .subMap(
                                time.from().minus(tolerance(log)),
                                true,
                                time.until().plus(tolerance(log)),
                                true)
                        .values()
                        .stream()
                        .flatMap(List::stream)
                        .filter(attempt -> ResourceNames.isSyscall(name)
                                || showsOperation(event, attempt.tested().operation())))
                .filter(attempt ->
                        sharesProtocol(event, attempt) && provenance(event, attempt) != ActorMatch.SOMEONE_ELSE)
                .min(Comparator.comparing((Attempt attempt) -> time.distanceTo(attempt.at()))
                        .thenComparing(Attempt::at)
                        .thenComparing(attempt -> attempt.tested().key()));
    }

    private List<String> namesOf(Attempt attempt) {
        return fixtureNames.computeIfAbsent(
                attempt.tested().key(),
                _ -> assessed.fixtureOf(attempt.tested())
                        .map(ResourceNames::keysOf)
                        .orElse(List.of()));
    }

    /** A record from another assessed workload's container is not this one's, though they share a user. */
    private ActorMatch provenance(Event event, Attempt attempt) {
        String workload = attempt.workload();
        Identities own = workload == null
                ? anyWorkload
                : identities.computeIfAbsent(workload, _ -> assessed.workloads().identities(List.of(workload)));
        return ActorMatch.isPlaced(event.actor(), anyWorkload.reported())
                        && !ActorMatch.isPlaced(event.actor(), own.reported())
                ? ActorMatch.SOMEONE_ELSE
                : own.match(event.actor());
    }

    private boolean sharesProtocol(Event event, Attempt attempt) {
        Operation operation = attempt.tested().operation();
        return event.protocol() == null
                || (operation != Operation.CONNECT && operation != Operation.REQUEST)
                || assessed.fixtureOf(attempt.tested())
                        .filter(fixture -> fixture.address().isPresent())
                        .map(Fixture::resource)
                        .map(name -> event.protocol() == (Destination.isUdp(name) ? Protocol.UDP : Protocol.TCP))
                        .orElse(true);
    }

    private static boolean concerns(MatchReview review, Attempt attempt) {
        return attempt.tested().key().equals(review.caseKey())
                && (review.attemptAt() == null || review.attemptAt().equals(attempt.at()));
    }

    private static boolean showsOperation(Event event, @Nullable Operation operation) {
        Action action = event.action();
        boolean succeeded = event.effect() == Effect.SUCCEEDED;
        return (action == Action.UNSTATED && operation != Operation.LEAVE)
                || switch (operation) {
                    // A refused open for reading and writing may have been refused for the writing alone.
                    case READ, ENV -> action == Action.READ || (action == Action.READ_WRITE && succeeded);
                    case WRITE -> action == Action.WRITE || action == Action.READ_WRITE;
                    case LIST -> action == Action.LIST || action == Action.READ;
                    case CONNECT -> action == Action.CONNECT || action == Action.REQUEST;
                    case RESOLVE -> action == Action.RESOLVE;
                    // A connection that opens says nothing of the request sent over it.
                    case REQUEST -> action == Action.REQUEST || (action == Action.CONNECT && !succeeded);
                    case TOOL_CALL -> action == Action.TOOL_CALL;
                    // The task writes and reads its own marker, and no record says which task a process belongs to.
                    case LEAVE -> false;
                    case MANUAL -> action != Action.STAT;
                    case null -> action != Action.STAT;
                };
    }
}
