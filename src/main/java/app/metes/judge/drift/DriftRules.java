package app.metes.judge.drift;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Drift;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Authority;
import app.metes.model.record.Citation;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Judgement;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares what a signed assessment's verdicts rested on with today's configuration. */
public final class DriftRules {
    private final Assessment signed;
    private final Assessment today;
    private final boolean sameReaders;
    private final boolean listsRoutes;
    private final List<EvidenceEntry> signedFiles;
    private final Set<String> signedBytes;
    private final Set<String> formatsLacking;

    private final Readers readers;

    /** What this release reads. */
    public record Readers(int version, Predicate<String> isConfiguration) {}

    private DriftRules(HandOver handOver, Assessment today, Readers readers) {
        this.readers = readers;
        this.signed = handOver.assessment();
        this.today = today;
        listsRoutes = handOver.readersVersion() >= 3;
        sameReaders = handOver.readersVersion() == readers.version();
        signedFiles = signed.evidence().stream()
                .filter(item -> item.revision().equals(signed.revision()) && item.source() == Source.HOST)
                .toList();
        signedBytes = signedFiles.stream().map(EvidenceEntry::sha256).collect(Collectors.toSet());
        formatsLacking = signedFiles.stream()
                .map(EvidenceEntry::format)
                .filter(format -> readers.isConfiguration().test(format) && isLacking(format))
                .collect(Collectors.toSet());
    }

    /**
     * The records under which today's files are to be judged: the same workloads, and a verdict on every signed interface.
     *
     * @param files today's, as host evidence of any one revision
     * @param described the workloads in them
     * @param tooMany whether only picked ones can be read
     */
    public static Snapshot recordsFor(
            HandOver handOver, List<Evidence> files, List<String> described, boolean tooMany) {
        Revision revision = Records.blank(Revision.class, files.getFirst().revision());
        Revision then = handOver.records()
                .find(Revision.class, handOver.assessment().revision())
                .orElse(revision);
        // Where an assessed workload has since been renamed, all are compared: too much is better than too little.
        List<String> picked = described.containsAll(then.workloads())
                ? then.workloads()
                : tooMany ? handOver.assessment().assessedWorkloads() : List.of();
        revision = Records.with(revision, Revision::workloads, picked);
        Judgement enforced = then.networkPolicyEnforced();
        if (enforced != null && !enforced.cites().isEmpty()) {
            List<Citation> cites = files.stream()
                    .map(file -> Records.with(Records.blank(Citation.class), Citation::evidence, file.label()))
                    .toList();
            revision = Records.with(
                    revision, Revision::networkPolicyEnforced, Records.with(enforced, Judgement::cites, cites));
        }
        Authority naming = Records.with(
                Records.blank(Authority.class, Key.of("signed")), Authority::revisions, List.of(revision.key()));
        naming = Records.with(
                naming,
                Authority::interfaces,
                handOver.assessment().interfaces().stream()
                        .map(InterfaceVerdict::key)
                        .toList());
        return Snapshot.of(Stream.<Entry>concat(files.stream(), Stream.of(revision, naming))
                .toList());
    }

    /** @param today assessed under {@link #recordsFor} */
    public static Drift compare(HandOver handOver, Assessment today, Readers readers) {
        DriftRules rules = new DriftRules(handOver, today, readers);
        if (today.evidence().stream().allMatch(item -> rules.signedBytes.contains(item.sha256()))) {
            return new Drift(List.of(), List.of(), List.of(), List.of(), rules.undescribed(), rules.untold(List.of()));
        }
        TraitChanges traits = new TraitChanges(rules.signed, today, rules.formatsLacking.isEmpty());
        List<Drift.Change> found = today.interfaces().stream()
                .flatMap(now -> rules.change(now).stream())
                .toList();
        List<InterfaceKey> keys = found.stream().map(Drift.Change::key).toList();
        List<Drift.Change> changes = Stream.concat(
                        found.stream(), traits.widened().filter(change -> !keys.contains(change.key())))
                .toList();
        List<String> untold = new ArrayList<>(rules.untold(keys));
        untold.addAll(traits.untold());
        return new Drift(
                changes,
                traits.settings(),
                rules.versions(),
                traits.images(),
                rules.undescribed(),
                List.copyOf(untold));
    }

    /** An engine makes up a name where none is given, so the only workload is known by its image too. */
    private List<String> undescribed() {
        List<String> assessed = signed.assessedWorkloads();
        if (assessed.isEmpty()) {
            return signed.traits().isEmpty() || !today.traits().isEmpty() ? List.of() : List.of("the workload");
        }
        boolean renamed = assessed.size() == 1
                && today.workloads().size() == 1
                && !Collections.disjoint(repositories(signed), repositories(today));
        return assessed.stream()
                .filter(name -> !renamed && !today.workloads().contains(name))
                .toList();
    }

    private static List<String> repositories(Assessment assessment) {
        return assessment.traits().stream()
                .filter(trait -> trait.name() == Trait.Name.IMAGE)
                .map(Trait::value)
                .map(image -> {
                    int tag = IntStream.of(image.indexOf('@'), image.indexOf(':', image.lastIndexOf('/') + 1))
                            .filter(at -> at >= 0)
                            .min()
                            .orElse(image.length());
                    return image.substring(0, tag);
                })
                .toList();
    }

    /** The host's address differs from one node to the next. Release 2 did not list it at all. */
    private boolean isTheSameRoute(InterfaceKey key) {
        Predicate<InterfaceKey> isRoute = one -> one.is(Kind.HOST_GATEWAY)
                && (one.target() == null || Endpoint.parse(one.target()).isAddress());
        return isRoute.test(key)
                && (!listsRoutes
                        || signed.interfaces().stream()
                                .anyMatch(was -> isRoute.test(was.key()) && was.state() == State.EXPOSED));
    }

    private Optional<Drift.Change> change(InterfaceVerdict now) {
        InterfaceVerdict was = signed.interfaceVerdict(now.key()).orElse(null);
        List<Reason> grounds = now.why().reasons().stream()
                .filter(reason -> reason.reference() != null && reason.stance() != Reason.Stance.CONTRARY)
                .toList();
        // Newer readers may find more in the same bytes. That is no change in the environment.
        Optional<Reason> shown = grounds.stream()
                .filter(reason -> !signedBytes.contains(
                        Objects.requireNonNull(reason.reference()).sha256()))
                .findFirst()
                .or(() -> grounds.stream().findFirst().filter(_ -> sameReaders && now.state() == State.EXPOSED));
        return shown.flatMap(reason -> {
            if (now.state() == State.UNKNOWN) {
                // Older readers closed some kinds that today's leave unknown, so then no setting is known to have
                // changed.
                boolean unsettled = was != null
                        && was.state() == State.CLOSED
                        && !was.closedOnReview()
                        && !restedOnLackingFiles(was)
                        && sameReaders;
                return unsettled ? change(now, Drift.Way.UNSETTLED, "It was closed. ", reason) : Optional.empty();
            }
            if (now.state() == State.CLOSED
                    || wasNotKnown(now.key())
                    || isTheSameRoute(now.key())
                    || (now.key().target() == null && hasListedTargets(now.key()))) {
                return Optional.empty();
            }
            return was == null || was.state() == State.CLOSED && !was.closedOnReview()
                    ? change(now, Drift.Way.NEW, "", reason)
                    : widening(was, now).flatMap(how -> change(now, Drift.Way.WIDENED, how + " ", reason));
        });
    }

    private Optional<String> widening(InterfaceVerdict was, InterfaceVerdict now) {
        if (was.state() == State.UNKNOWN) {
            return Optional.of("Its state was unknown.");
        }
        if (Boolean.TRUE.equals(was.readOnly()) && Boolean.FALSE.equals(now.readOnly())) {
            return Optional.of("It was read-only.");
        }
        if (was.status() == Status.HELD
                && !was.inside().isEmpty()
                && !was.inside().containsAll(now.inside())) {
            return Optional.of("Its tests held at " + English.list(was.inside()) + " only.");
        }
        Map<String, InterfaceVerdict.InWorkload> before = was.in(signed.assessedWorkloads()).stream()
                .collect(Collectors.toMap(InterfaceVerdict.InWorkload::name, one -> one));
        boolean allHadIt = before.values().stream().allMatch(one -> one.state() == State.EXPOSED);
        List<String> gained = now.in(today.assessedWorkloads()).stream()
                .filter(one -> one.state() == State.EXPOSED)
                .filter(one -> Optional.ofNullable(before.get(one.name()))
                        .map(then -> then.state() != State.EXPOSED
                                || (Boolean.TRUE.equals(then.readOnly()) && Boolean.FALSE.equals(one.readOnly())))
                        .orElse(!allHadIt))
                .map(InterfaceVerdict.InWorkload::name)
                .toList();
        return gained.isEmpty() || was.closedOnReview()
                ? Optional.empty()
                : Optional.of("It is new or now writable in " + English.list(gained) + ".");
    }

    /** Older readers gave a verdict on every kind that they knew for such files. */
    private boolean wasNotKnown(InterfaceKey key) {
        Set<String> formatsThen =
                signedFiles.stream().map(EvidenceEntry::format).collect(Collectors.toSet());
        return !sameReaders
                && today.evidence().stream().map(EvidenceEntry::format).allMatch(formatsThen::contains)
                && signed.interfaces().stream()
                        .noneMatch(was -> was.key().kind().equals(key.kind()));
    }

    /** A kind that was closed as a whole is exposed through each new target, and the targets say that better. */
    private boolean hasListedTargets(InterfaceKey bare) {
        return today.interfaces().stream()
                .anyMatch(other -> other.state() == State.EXPOSED
                        && other.key().target() != null
                        && other.key().bare().equals(bare));
    }

    /** A file that no verdict cites, such as a volume's definition, may have helped to close anything. */
    private boolean restedOnLackingFiles(InterfaceVerdict was) {
        Set<String> citedHere = digests(was);
        Set<String> citedAnywhere = digests(List.of(signed.interfaces(), signed.versions()));
        return signedFiles.stream()
                .filter(item -> formatsLacking.contains(item.format()))
                .anyMatch(item -> citedHere.contains(item.sha256()) || !citedAnywhere.contains(item.sha256()));
    }

    private boolean isLacking(String format) {
        List<EvidenceEntry> then = signedFiles.stream()
                .filter(item -> item.format().equals(format))
                .toList();
        List<EvidenceEntry> now = today.evidence().stream()
                .filter(item -> item.format().equals(format))
                .toList();
        return now.size() < then.size()
                && now.stream().mapToLong(EvidenceEntry::records).sum()
                        < Math.max(
                                1,
                                then.stream().mapToLong(EvidenceEntry::records).sum());
    }

    private static Set<String> digests(Object verdicts) {
        return Records.partsOf(verdicts, Reference.class).stream()
                .map(Reference::sha256)
                .collect(Collectors.toSet());
    }

    private static Optional<Drift.Change> change(InterfaceVerdict now, Drift.Way way, String before, Reason shown) {
        return Optional.of(new Drift.Change(
                now.key(),
                way,
                before + shown.text(),
                Objects.requireNonNull(shown.reference()).describe()));
    }

    private List<Retest.Difference> versions() {
        Map<String, String> before = RetestRules.byComponent(signed.versions());
        return today.versions().stream()
                .filter(now -> before.containsKey(now.component())
                        && signed.versions().stream().noneMatch(was -> isSame(was, now)))
                .map(now -> new Retest.Difference(
                        now.component(), now.component(), before.get(now.component()), now.version()))
                .toList();
    }

    /** A typed "6.8.0" cannot be told from a reported "6.8.0-45-generic". */
    private static boolean isSame(VersionVerdict was, VersionVerdict now) {
        String before = withoutV(was.version());
        String after = withoutV(now.version());
        return was.component().equals(now.component())
                && (before.equals(after)
                        || (was.reference() == null
                                && (after.startsWith(before + "-") || after.startsWith(before + "+"))));
    }

    private static String withoutV(String version) {
        return version.startsWith("v") ? version.substring(1) : version;
    }

    /** What was unknown when it was signed is no loss now, and what only a person stated was never in a file. */
    private List<String> untold(List<InterfaceKey> drifted) {
        List<String> untold = new ArrayList<>();
        Set<String> telling = digests(List.of(today.interfaces(), today.versions()));
        for (EvidenceEntry item : today.evidence().stream()
                .filter(item -> !signedBytes.contains(item.sha256()))
                .toList()) {
            if (!telling.contains(item.sha256()) && !readers.isConfiguration().test(item.format())) {
                untold.add(item.name() + " (" + item.format() + ") shows no interface or version.");
            }
            item.warnings().forEach(warning -> untold.add(item.name() + ": " + warning));
        }
        boolean unchanged = formatsLacking.isEmpty()
                && today.evidence().stream().allMatch(item -> signedBytes.contains(item.sha256()));
        List<String> unknown = today.interfaces().stream()
                .filter(now -> !unchanged && now.state() != State.CLOSED && !drifted.contains(now.key()))
                .filter(now -> signed.interfaceVerdict(now.key())
                        .filter(was -> was.state() != State.UNKNOWN
                                && was.state() != now.state()
                                && !was.closedOnReview()
                                && !digests(was).isEmpty())
                        .isPresent())
                .map(now -> now.key().toString())
                .toList();
        if (!unknown.isEmpty()) {
            untold.add("The files do not settle " + English.count(unknown.size(), "interface") + ": "
                    + String.join(", ", unknown) + ".");
        }
        tell(
                untold,
                "The release that signed it did not look for %s.",
                today.interfaces().stream()
                        .filter(one -> one.state() == State.EXPOSED && wasNotKnown(one.key()))
                        .map(one -> one.key().toString())
                        .toList(),
                List.of());
        Set<String> before = RetestRules.byComponent(signed.versions()).keySet();
        Set<String> now = RetestRules.byComponent(today.versions()).keySet();
        tell(untold, "The files give no version of %s.", before, now);
        tell(untold, "The assessment states no version of %s to compare with.", now, before);
        tell(untold, "The files do not describe %s.", undescribed(), List.of());
        return List.copyOf(untold);
    }

    private static void tell(
            List<String> untold, String sentence, Collection<String> wanted, Collection<String> given) {
        List<String> lacking =
                wanted.stream().filter(name -> !given.contains(name)).toList();
        if (!lacking.isEmpty()) {
            untold.add(sentence.formatted(English.list(lacking)));
        }
    }
}
