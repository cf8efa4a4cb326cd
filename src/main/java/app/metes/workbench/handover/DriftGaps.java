package app.metes.workbench.handover;

import app.metes.formats.Configurations;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Drift;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Reference;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** To find no change means nothing where today's files are about something else. */
record DriftGaps(Assessment signed, Assessment today) {
    /** As Docker and Podman name a container that was given no name. */
    private static final Pattern MADE_UP = Pattern.compile("[a-z]++_[a-z]++\\d?");

    private static final Pattern SEPARATOR = Pattern.compile("[-_./]");

    Drift addedTo(Drift drift) {
        if (!drift.undescribed().isEmpty()) {
            return drift;
        }
        List<String> undescribed = signed.assessedWorkloads().stream()
                .filter(name -> !today.workloads().contains(name))
                .filter(name -> today.workloads().stream().noneMatch(other -> mayBeTheSame(name, other)))
                .toList();
        return Records.with(
                drift, Drift::undescribed, undescribed.isEmpty() && !overlap() ? List.of("the workload") : undescribed);
    }

    /** An image does not tell two workloads apart, so the names must agree but for what an engine adds. */
    private static boolean mayBeTheSame(String one, String other) {
        Set<String> words = wordsOf(one);
        Set<String> others = wordsOf(other);
        return words.equals(others)
                || (!Collections.disjoint(words, others) && (words.containsAll(others) || others.containsAll(words)))
                || (MADE_UP.matcher(one).matches() && MADE_UP.matcher(other).matches());
    }

    /** Without the numbers and hashes that count its runs. */
    private static Set<String> wordsOf(String name) {
        return SEPARATOR
                .splitAsStream(name)
                .filter(word -> word.chars().noneMatch(Character::isDigit))
                .collect(Collectors.toSet());
    }

    /** Versions alone will do only for an assessment that rests on no configuration. */
    private boolean overlap() {
        Set<InterfaceKey> shown = shownIn(today, _ -> true);
        Set<InterfaceKey> configured = shownIn(signed, item -> Configurations.isConfiguration(item.format()));
        if (!configured.isEmpty()) {
            return !Collections.disjoint(configured, shown);
        }
        return !Collections.disjoint(shownIn(signed, _ -> true), shown)
                || signed.versions().stream()
                        .anyMatch(was -> today.versions().stream()
                                .anyMatch(now -> now.component().equals(was.component())));
    }

    private static Set<InterfaceKey> shownIn(Assessment assessment, Predicate<EvidenceEntry> counts) {
        Set<String> files = assessment.evidence().stream()
                .filter(counts)
                .map(EvidenceEntry::sha256)
                .collect(Collectors.toSet());
        return assessment.interfaces().stream()
                .filter(verdict -> Records.partsOf(verdict, Reference.class).stream()
                        .anyMatch(cited -> files.contains(cited.sha256())))
                .map(InterfaceVerdict::key)
                .collect(Collectors.toSet());
    }
}
