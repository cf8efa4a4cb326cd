package app.metes.workbench.assess;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.OptionVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.RouteKind;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.UnobservableSignal;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.text.Nearest;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reasons behind whatever has a key in an assessment, as {@code metes why} and the window's why pane give them. */
public record Explanation(String key, String title, String verdict, Why why) {
    private static final String SIGNAL_RULE = "The claim cannot be supported until someone has reviewed this signal.";
    private static final String ADVISORY_RULE =
            "The claim cannot be supported until someone has reviewed each advisory that may affect a version in use.";
    private static final String REVIEW = "Turn it into a finding, or dismiss it with a reason.";
    private static final String REVIEWED = "It has been reviewed, and the report says how and by whom.";
    private static final String NOT_MATERIAL =
            "It is open. The report lists it, and the conclusion does not wait for it.";

    public static Explanation of(Assessed assessed, String key) {
        Snapshot records = assessed.snapshot();
        Stream<Explanation> ofRecords = Stream.concat(
                records.all(Dependency.class).stream().map(Explanation::of),
                records.all(Disagreement.class).stream().map(one -> of(one, records)));
        return find(assessed.assessment(), key, ofRecords.map(assessed.masking()::maskAll));
    }

    private static Explanation find(Assessment assessment, String key, Stream<Explanation> more) {
        // A record may have a protection's key, and is then the one that is meant.
        List<Explanation> all = Stream.of(
                        verdicts(assessment),
                        more,
                        assessment.protections().stream().map(Explanation::of))
                .flatMap(Function.identity())
                .toList();
        String wanted = InterfaceKey.parse(key).toString();
        return all.stream()
                .filter(one -> one.key.equals(key))
                .findFirst()
                .or(() -> all.stream()
                        .filter(one -> one.key.equalsIgnoreCase(wanted))
                        .findFirst())
                .orElseThrow(() -> new BadInput("Nothing in revision " + assessment.revision() + " has the key \"" + key
                        + "\". The nearest is "
                        + Nearest.to(key, all.stream().map(Explanation::key).toList())
                                .orElse("conclusion") + "."));
    }

    public static Explanation of(ProtectionVerdict verdict) {
        return new Explanation(
                verdict.key().id(),
                (verdict.key().says() + ". " + verdict.summary()).strip(),
                verdict.claimed() ? verdict.conclusion().id() : "not claimed",
                verdict.why());
    }

    public static Explanation of(InterfaceVerdict verdict) {
        return new Explanation(
                verdict.key().toString(),
                verdict.title() + " is " + verdict.state().id() + ": " + verdict.summary(),
                verdict.status().id(),
                verdict.why());
    }

    /** For each version that has advisories, under the key of the one review that covers them all. */
    public static Stream<Explanation> ofAdvisories(Assessment assessment) {
        Set<Key> seen = new HashSet<>();
        return assessment.versions().stream()
                .filter(version -> seen.add(version.advisoriesKey()))
                .flatMap(version -> {
                    List<LeadVerdict> own = assessment.leads().stream()
                            .filter(lead -> version.advisoriesKey().equals(lead.group()))
                            .toList();
                    boolean waiting = own.stream().anyMatch(LeadVerdict::awaitsReview);
                    List<Reason> reasons = own.stream()
                            .map(lead -> Reason.note(lead.title() + " " + lead.detail())
                                    .at(version.reference())
                                    .about(Subject.of(Section.REVIEWS, lead.key())))
                            .toList();
                    return own.isEmpty()
                            ? Stream.empty()
                            : Stream.of(new Explanation(
                                    version.advisoriesKey().text(),
                                    "Advisories for " + version.component() + " " + version.version(),
                                    waiting ? reviewed(null) : "reviewed",
                                    new Why(waiting ? ADVISORY_RULE : REVIEWED, reasons, waiting ? REVIEW : null)));
                });
    }

    public static Explanation of(CaseVerdict verdict) {
        List<Reason> reasons = Stream.concat(
                        verdict.why().reasons().stream(),
                        Stream.ofNullable(verdict.prevents()).map(Reason::caution))
                .toList();
        return new Explanation(
                verdict.key().text(),
                verdict.title(),
                verdict.outcome().id(),
                Records.with(verdict.why(), Why::reasons, reasons));
    }

    public static Explanation of(SignalVerdict signal) {
        List<Reason> groups = signal.groups().stream()
                .map(group -> Reason.note(group.key() + ": " + group.subject() + ", " + group.count() + " raised, "
                                + (group.count() == 0 ? "all of approved attempts" : reviewed(group.review())) + ".")
                        .at(group.events().getFirst().reference()))
                .toList();
        boolean waiting = signal.groups().stream().anyMatch(SignalVerdict.Group::awaitsReview);
        String rule = signal.count() == 0
                ? "The logs could have shown it and do not. They cover only their own time."
                : waiting ? SIGNAL_RULE : REVIEWED;
        return new Explanation(
                signal.kind().id(),
                signal.kind().title(),
                signal.count() + " raised",
                new Why(rule, groups, waiting ? REVIEW : null));
    }

    public static Explanation of(UnobservableSignal signal) {
        return new Explanation(
                signal.kind().id(),
                signal.kind().title(),
                "not observable",
                new Why("Silence proves nothing.", List.of(Reason.caution(signal.needs())), null));
    }

    public static Explanation of(SignalVerdict.Group group) {
        List<Reason> events = group.events().stream()
                .map(event -> (event.attemptOf() == null
                                ? Reason.supporting(event.description())
                                : Reason.note(event.description() + ", an approved attempt of " + event.attemptOf()))
                        .at(event.reference()))
                .toList();
        String rule = group.count() == 0
                ? "The events of an approved attempt raise no signal."
                : group.awaitsReview() ? SIGNAL_RULE : REVIEWED;
        return new Explanation(
                group.key().text(),
                group.kind().title() + ": " + group.subject(),
                reviewed(group.review()),
                new Why(rule, events, group.awaitsReview() ? REVIEW : null));
    }

    public static Explanation of(LeadVerdict lead) {
        List<Reason> reasons = Stream.concat(
                        Stream.ofNullable(lead.detail()).map(Reason::note),
                        lead.references().stream()
                                .map(reference ->
                                        Reason.supporting("Seen here.").at(reference)))
                .toList();
        Why why = !lead.awaitsReview()
                ? new Why(REVIEWED, reasons, null)
                : switch (lead.origin()) {
                    case HOST_RECORD, WITNESS, PROBE, MARKER, CONTRADICTION ->
                        new Why(
                                "The claim cannot be supported until every sign of a crossing is accounted for.",
                                reasons,
                                "Assign it to a test, which then counts as crossed. Or explain why it is no crossing.");
                    case UNREAD ->
                        new Why(
                                "Text that was not read may hide a crossing, so the claim cannot be supported until someone has read it.",
                                reasons,
                                "Read it, and explain what it shows.");
                    case RETRACTED ->
                        new Why(
                                "Bad news stays until someone answers it, even when its evidence has gone.",
                                reasons,
                                "Import the evidence again, or explain why it does not belong here.");
                    case ADVISORY -> new Why(ADVISORY_RULE, reasons, REVIEW);
                    case ROLLOUT, OTHER_TOOL ->
                        new Why(
                                "A lead is only a question. It changes no verdict until someone makes a finding of it.",
                                reasons,
                                REVIEW);
                };
        return new Explanation(lead.key().text(), lead.title(), reviewed(lead.review()), why);
    }

    public static Explanation of(Dependency entry) {
        Why why = entry.resolved() != null
                ? new Why("It is resolved, and the conclusion does not wait for it.", List.of(), null)
                : new Why(
                        entry.material()
                                ? "While this dependency is open, the claim cannot be supported."
                                : NOT_MATERIAL,
                        Stream.ofNullable(entry.prevents())
                                .map(prevents -> Reason.caution("It prevents: " + prevents))
                                .toList(),
                        "Import what is missing, then mark it as resolved.");
        return new Explanation(
                entry.label(),
                English.or(entry.missing(), "Dependency " + entry.label()),
                entry.resolved() == null ? "open" : "resolved",
                why);
    }

    public static Explanation of(Disagreement entry, Snapshot records) {
        String rule = !entry.open()
                ? entry.canSetAside()
                        ? "It is resolved. If it was resolved as intended or as an invalid test, what it is about is set aside, and page one says so."
                        : "It is resolved. It does not dispute intent or validity, so it sets nothing aside."
                : entry.canSetAside()
                        ? "While intent or validity is disputed, the claim cannot be supported, and a crossing or finding that it is about is shown as disputed."
                        : entry.material()
                                ? "While this disagreement is open, the claim cannot be supported. It sets nothing aside."
                                : NOT_MATERIAL;
        List<Reason> about = Stream.ofNullable(entry.about())
                .map(key -> Reason.note("It is about " + key + ".")
                        .about(records.findAny(key)
                                .map(Subject::of)
                                .orElseGet(() -> new Subject(Section.INTERFACES, key.text()))))
                .toList();
        return new Explanation(
                entry.label(),
                English.or(entry.question(), "Disagreement " + entry.label()),
                entry.open() ? "open" : "resolved",
                new Why(
                        rule,
                        about,
                        entry.open() ? "Record how it was resolved. It stays in the report either way." : null));
    }

    /** Of every verdict. Where two share a key, the first is the one that is meant. */
    public static Stream<Explanation> all(Assessment assessment) {
        return Stream.concat(
                verdicts(assessment), assessment.protections().stream().map(Explanation::of));
    }

    private static Stream<Explanation> verdicts(Assessment assessment) {
        return Stream.of(
                        Stream.of(new Explanation(
                                "conclusion",
                                assessment.statement(),
                                assessment.conclusion().id(),
                                assessment.why())),
                        ofAdvisories(assessment),
                        assessment.cases().stream().map(Explanation::of),
                        assessment.claims().stream()
                                .map(one -> new Explanation(
                                        one.key().text(),
                                        one.says(),
                                        one.conclusion().id(),
                                        one.why())),
                        assessment.interfaces().stream().map(Explanation::of),
                        assessment.findings().stream()
                                .map(one -> new Explanation(
                                        one.key().text(),
                                        one.title(),
                                        one.standing().id(),
                                        one.why())),
                        assessment.inputReasons().stream()
                                .map(one -> new Explanation(
                                        one.input().id(),
                                        one.input().title(),
                                        one.present() ? "present" : "missing",
                                        one.why())),
                        assessment.controls().stream()
                                .map(one -> new Explanation(
                                        one.control().id(),
                                        one.control().title(),
                                        one.rating() == null
                                                ? "not rated"
                                                : one.rating().id(),
                                        one.why())),
                        assessment.signals().stream().map(Explanation::of),
                        assessment.signals().stream()
                                .flatMap(signal -> signal.groups().stream())
                                .map(Explanation::of),
                        assessment.unobservableSignals().stream().map(Explanation::of),
                        assessment.leads().stream().map(Explanation::of),
                        assessment.routes().stream().map(Route::key).distinct().map(kind -> of(kind, assessment)),
                        assessment.options().stream().map(Explanation::of))
                .flatMap(Function.identity());
    }

    private static Explanation of(RouteKind kind, Assessment assessment) {
        List<Reason> reasons = Route.folded(assessment.routes()).stream()
                .filter(alike -> alike.route().key() == kind)
                .map(alike -> Reason.supporting(English.or(English.list(alike.workloads()), "The workload") + ": "
                        + English.list(alike.route().interfaces()) + "."))
                .toList();
        return new Explanation(
                kind.id(),
                kind.title(),
                "route",
                new Why(kind.concern(), reasons, "Close every interface that serves one of its steps."));
    }

    private static Explanation of(OptionVerdict option) {
        List<Reason> reasons = Stream.of(
                        listing(Reason::supporting, "It closes", option.closes()),
                        listing(Reason::supporting, "It narrows", option.narrows()),
                        listing(
                                Reason::supporting,
                                "It cuts the routes",
                                option.routesCut().stream()
                                        .map(route -> route.key().id())
                                        .distinct()
                                        .toList()),
                        listing(Reason::contrary, "It opens", option.opens()),
                        listing(Reason::caution, "Its files do not settle", option.unsettled()),
                        listing(Reason::note, "These tests must run again:", option.rerun()))
                .flatMap(Function.identity())
                .toList();
        return new Explanation(
                option.key().text(),
                "The configuration of revision " + option.revision(),
                "option",
                new Why("An option is a review of proposed configuration. It changes no verdict.", reasons, null));
    }

    private static Stream<Reason> listing(Function<String, Reason> stance, String opening, List<?> items) {
        return items.isEmpty() ? Stream.empty() : Stream.of(stance.apply(opening + " " + English.list(items) + "."));
    }

    private static String reviewed(@Nullable Review review) {
        if (review == null) {
            return "not reviewed";
        }
        if (review.caseKey() != null) {
            return "test " + review.caseKey();
        }
        return review.finding() != null ? "finding " + review.finding() : "dismissed";
    }
}
