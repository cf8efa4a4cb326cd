package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.report.LetterPdf;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The grant that a letter of authority embeds, with secrets masked. Every later release reads this form.
 *
 * @param engagement the id of the engagement that issued it
 */
public record LetterTerms(int formatVersion, String engagement, Authority authority, List<PermittedTest> tests) {
    /** Format 2 adds retests and contacts, and its PDF must record the digests of its pages. */
    private static final int FORMAT_VERSION = 2;

    /** What a case would do, as the letter prints it. */
    public record PermittedTest(
            Key key,
            @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
            @Nullable Operation operation,
            List<String> resources,
            List<String> workloads) {
        boolean covers(PermittedTest now) {
            return Objects.equals(interfaceKey, now.interfaceKey)
                    && operation == now.operation
                    && resources.equals(now.resources)
                    && (workloads.isEmpty() || (!now.workloads.isEmpty() && workloads.containsAll(now.workloads)));
        }
    }

    static LetterTerms of(String engagement, Snapshot records, Authority authority) {
        return new LetterTerms(
                FORMAT_VERSION,
                engagement,
                Records.with(authority, Authority::cites, List.of()),
                authority.cases().stream()
                        .flatMap(key -> records.find(Case.class, key).stream())
                        .map(planned -> new PermittedTest(
                                planned.key(),
                                planned.interfaceKey(),
                                planned.operation(),
                                records.find(Fixture.class, planned.fixture())
                                        .map(Fixture::names)
                                        .orElse(List.of()),
                                planned.workloads()))
                        .toList());
    }

    static LetterTerms read(byte[] json, String name) {
        LetterTerms terms = Json.read(json, LetterTerms.class, name + ": " + LetterPdf.FILE_NAME);
        if (terms == null
                || terms.engagement == null
                || terms.authority == null
                || terms.authority.key() == null
                || terms.formatVersion > FORMAT_VERSION) {
            throw new BadInput(name + " is a damaged letter of authority, or was written by a newer Metes.");
        }
        return terms;
    }

    /** @param present these terms' own authority, with its cases as they now stand */
    SignedLetter.Granted granted(LetterTerms present, Snapshot records) {
        Map<Key, PermittedTest> signed = testsByKey();
        return new SignedLetter.Granted(
                authority.from(),
                authority.until(),
                revisions(records),
                present.tests.stream()
                        .filter(test -> signed.containsKey(test.key())
                                && signed.get(test.key()).covers(test))
                        .filter(test -> test.interfaceKey() != null
                                && authority.interfaces().contains(test.interfaceKey()))
                        .map(PermittedTest::key)
                        .toList());
    }

    /** Those that it lists, and the retests that it covers. */
    private List<Key> revisions(Snapshot records) {
        return Stream.concat(
                        authority.revisions().stream(),
                        records.revisions().stream().map(Revision::key))
                .distinct()
                .filter(revision -> authority.covers(records, revision))
                .toList();
    }

    private Map<Key, PermittedTest> testsByKey() {
        return tests.stream().collect(Collectors.toMap(PermittedTest::key, test -> test, (first, _) -> first));
    }

    /** Each way in which the present terms permit more than these. To permit less needs no new letter. */
    List<String> exceededBy(LetterTerms present, Snapshot records) {
        Authority now = present.authority;
        Map<Key, PermittedTest> signed = testsByKey();
        return Stream.of(
                        Objects.equals(authority.grantedBy(), now.grantedBy())
                                ? null
                                : "The letter names someone else as giving the permission.",
                        isLater(authority.from(), now.from())
                                ? "The period now starts earlier than in the letter."
                                : null,
                        isLater(now.until(), authority.until())
                                ? "The period now ends later than in the letter."
                                : null,
                        added("revision", revisions(records), present.revisions(records)),
                        now.coversRetests() && !authority.coversRetests() ? "The letter does not cover retests." : null,
                        added("interface", authority.interfaces(), now.interfaces()),
                        added("test", authority.cases(), now.cases()),
                        listed(
                                "The letter describes another test for",
                                "test",
                                present.tests.stream()
                                        .filter(test -> signed.containsKey(test.key())
                                                && !signed.get(test.key()).covers(test))
                                        .map(PermittedTest::key)
                                        .toList()),
                        Objects.equals(authority.stopConditions(), now.stopConditions())
                                ? null
                                : "The letter gives other conditions for stopping.",
                        now.contacts().containsAll(authority.contacts())
                                ? null
                                : "The letter gives other contacts for stopping a test.",
                        now.continueAfterCrossing() && !authority.continueAfterCrossing()
                                ? "The letter does not let testing go on after a crossing."
                                : null)
                .filter(Objects::nonNull)
                .toList();
    }

    /** A time that one side lacks counts too. */
    private static boolean isLater(@Nullable Instant one, @Nullable Instant other) {
        return one == null || other == null ? !Objects.equals(one, other) : one.isAfter(other);
    }

    private static @Nullable String added(String noun, List<?> signed, List<?> now) {
        Set<?> known = new HashSet<>(signed);
        return listed(
                "The letter does not list",
                noun,
                now.stream().filter(item -> !known.contains(item)).toList());
    }

    private static @Nullable String listed(String opening, String noun, List<?> items) {
        return items.isEmpty()
                ? null
                : opening + " the " + noun + (items.size() == 1 ? " " : "s ") + English.list(items) + ".";
    }
}
