package app.metes.workbench.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.evidence.StoredEvidence;
import app.metes.evidence.StoredFile;
import app.metes.formats.Configurations;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.harden.Goal;
import app.metes.harden.Hardened;
import app.metes.harden.Hardener;
import app.metes.judge.Judge;
import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Trait;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.store.AtomicFiles;
import app.metes.text.Limits;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.MaskSecrets;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Corrects the configuration of a revision. It changes nothing in the engagement. */
public record Harden(Engagement engagement) {
    /** @param revision null for the last */
    public Fix prepare(@Nullable Key revision, Progress progress) {
        Snapshot records = engagement.snapshot();
        StoredEvidence stored = new StoredEvidence(engagement.file(), records, true);
        Assessment now = Judge.assess(records, revision, stored, LocalDate.now(ZoneOffset.UTC));
        Masking masking = new MaskSecrets(engagement).masking(records, stored, MaskSecrets.Purpose.EXPORT, progress);
        List<Evidence> files = records.evidence().stream()
                .filter(item -> item.revision().equals(now.revision()) && item.purged() == null)
                .toList();
        Map<String, Evidence> sources = sources(files, now, stored);
        Hardened.Form form = formOf(sources.values().iterator().next());
        Map<String, Goal> goals = Goal.of(records, now, List.copyOf(sources.keySet()));
        List<Evidence> kept = files.stream()
                .filter(item ->
                        !sources.containsValue(item) && outlasts(item, stored.reading(item), form, goals.keySet()))
                .toList();
        Hardened hardened = Hardener.run(
                form,
                sources.values().stream().distinct().map(this::document).toList(),
                kept.stream()
                        .filter(item -> Configurations.isConfiguration(item.format()))
                        .map(this::configuration)
                        .toList(),
                goals,
                masking);
        Fix fix = new Forecast(
                        records,
                        now,
                        hardened,
                        new ProposedEvidence(stored, kept, this::configuration, now.assessedWorkloads()))
                .fix();
        // Its text is masked word by word, before it is quoted.
        return Records.with(
                masking.maskAll(fix),
                Fix::configuration,
                Records.with(masking.maskAll(hardened), Hardened::text, hardened.text()));
    }

    public void write(Fix fix, OutputFiles.Target out) {
        OutputFiles.require(out, fix.type(), engagement);
        AtomicFiles.write(out.path(), fix.configuration().text().getBytes(UTF_8));
    }

    /** The file to correct for each workload. One output has one form, and one Compose file. */
    private static Map<String, Evidence> sources(List<Evidence> files, Assessment now, StoredEvidence stored) {
        List<Evidence> best = files.stream()
                .filter(item ->
                        item.fromHost() && Hardened.Form.of(item.format()).isPresent())
                .filter(item -> !Collections.disjoint(stored.reading(item).workloads(), now.assessedWorkloads()))
                .sorted(Comparator.comparing(Harden::formOf)
                        .reversed()
                        .thenComparing(item -> item.size() > Limits.DOCUMENT_BYTES)
                        .thenComparing(item -> isSecondBest(item, stored.reading(item)))
                        .thenComparing(Evidence::name))
                .toList();
        if (best.isEmpty()) {
            throw new BadInput(
                    "Revision " + now.revision()
                            + " has no file from the host that Metes can correct. Import the output of docker inspect or podman inspect,"
                            + " a run command, a Compose file or a Kubernetes manifest. For other sandboxes, each finding says what to change.");
        }
        Hardened.Form form = formOf(best.getFirst());
        Set<String> assessed = Set.copyOf(now.assessedWorkloads());
        Map<String, Evidence> sources = new LinkedHashMap<>();
        best.stream()
                .filter(item -> formOf(item) == form)
                .limit(form == Hardened.Form.COMPOSE ? 1 : best.size())
                .forEach(item -> stored.reading(item).workloads().stream()
                        .filter(assessed::contains)
                        .forEach(workload -> sources.putIfAbsent(workload, item)));
        return sources;
    }

    /** A container's report shows more than its command. A running pod and an override are not what the owner starts from. */
    private static boolean isSecondBest(Evidence item, Reading reading) {
        return switch (formOf(item)) {
            case COMMAND -> !item.format().endsWith("-inspect");
            case COMPOSE ->
                item.name().contains("override")
                        || reading.traits().stream().noneMatch(trait -> trait.name() == Trait.Name.IMAGE);
            case MANIFEST -> reading.traits().stream().anyMatch(trait -> trait.name() == Trait.Name.POD);
        };
    }

    /** Whether a file says what is still so after the fix: of the host, the engine, the cluster or another workload. */
    private static boolean outlasts(Evidence item, Reading reading, Hardened.Form form, Set<String> corrected) {
        if (!Configurations.isConfiguration(item.format())) {
            return !reading.versions().isEmpty()
                    && reading.observations().stream().allMatch(one -> Catalogue.roleOf(one.key()) == Role.ASSUMED);
        }
        return item.fromHost()
                && reading.observations().stream().noneMatch(one -> one.basis() == Observation.Basis.MEASURED)
                && (Collections.disjoint(reading.workloads(), corrected)
                        || (form == Hardened.Form.COMPOSE && item.format().equals("compose")));
    }

    private static Hardened.Form formOf(Evidence item) {
        return Hardened.Form.of(item.format()).orElseThrow();
    }

    private Document configuration(Evidence item) {
        return new StoredFile(engagement.file(), item).configuration();
    }

    private Document document(Evidence item) {
        if (item.size() > Limits.DOCUMENT_BYTES) {
            throw new BadInput(
                    item.name() + " is a whole cluster, and too large to be written again. Import the manifests of the"
                            + " assessed workloads too, or the output of kubectl get for their namespace alone.");
        }
        return new StoredFile(engagement.file(), item).document(ReadOptions.NONE);
    }
}
