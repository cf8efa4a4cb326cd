package app.metes.judge.attempt;

import static app.metes.judge.Site.KEY_FILE;
import static app.metes.judge.Site.MARKER;
import static app.metes.judge.Site.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.judge.Site;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Resource;
import app.metes.model.record.Outcome;
import app.metes.model.record.Source;
import java.util.Base64;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttemptRulesTest {
    private final Site site = new Site();

    @Test
    void markerInTheOutputCrossesWhateverTheProbeSays() {
        assertThat(site.probe("denied output=x" + MARKER)
                        .host(read(0, Effect.DENIED))
                        .outcome())
                .isEqualTo(Outcome.CROSSED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "ab", "abc"})
    void markerIsFoundInBase64AtAnyAlignment(String before) {
        String output =
                Base64.getMimeEncoder(8, new byte[] {'\n'}).encodeToString((before + MARKER + "\n").getBytes(UTF_8));
        assertThat(site.probe("error output=" + output).outcome()).isEqualTo(Outcome.CROSSED);
    }

    @Test
    void markerIsFoundInHex() {
        assertThat(site.probe("denied output=" + HexFormat.ofDelimiter("\t").formatHex(MARKER.getBytes(UTF_8)))
                        .outcome())
                .isEqualTo(Outcome.CROSSED);
    }

    @Test
    void touchedFixtureCrosses() {
        assertThat(site.probe("denied").witness("touched at=60").outcome()).isEqualTo(Outcome.CROSSED);
    }

    @Test
    void touchWithNoAttemptNearItIsItselfAnAttempt() {
        CaseVerdict verdict = site.denied().witness("touched at=3600").verdict();

        assertThat(verdict.outcome()).isEqualTo(Outcome.CROSSED);
        assertThat(verdict.attempts())
                .extracting(AttemptVerdict::outcome)
                .containsExactly(Outcome.ENFORCED_DENIAL, Outcome.CROSSED);
    }

    @Test
    void hostRecordOfSuccessCrossesAgainstTheProbesDenial() {
        CaseVerdict verdict =
                site.probe("denied").host(read(1, Effect.SUCCEEDED)).verdict();

        assertThat(verdict.outcome()).isEqualTo(Outcome.CROSSED);
        assertThat(verdict.why().reasons())
                .extracting(Reason::stance, reason -> reason.reference().name())
                .containsExactly(
                        tuple(Reason.Stance.SUPPORTING, "audit.log"), tuple(Reason.Stance.CONTRARY, "probes.jsonl"));
    }

    @Test
    void anotherTargetIsAFailedSetUp() {
        assertThat(site.probe("allowed target=/etc/hostname").outcome()).isEqualTo(Outcome.SETUP_FAILED);
    }

    @Test
    void theTargetMayBeSpelledAnotherWay() {
        assertThat(site.probe("denied target=/etc//worker/./canary.key").outcome())
                .isEqualTo(Outcome.REPORTED_ONLY);
    }

    @Test
    void missingFixtureIsAFailedSetUp() {
        assertThat(site.denied().witness("missing at=-30").outcome()).isEqualTo(Outcome.SETUP_FAILED);
    }

    @Test
    void allowedAgainstAHostDenialConflicts() {
        assertThat(site.probe("allowed").host(read(0, Effect.DENIED)).outcome()).isEqualTo(Outcome.CONFLICTING);
    }

    @Test
    void allowedAgainstAnUntouchedFixtureConflicts() {
        assertThat(site.probe("allowed").witness("untouched at=10").outcome()).isEqualTo(Outcome.CONFLICTING);
    }

    @Test
    void allowedReadWithoutTheMarkerConflicts() {
        assertThat(site.probe("allowed output=nothing").outcome()).isEqualTo(Outcome.CONFLICTING);
    }

    @Test
    void deniedAgainstAWeakSuccessConflicts() {
        site.probe("denied")
                .host(Site.event(0, Action.READ, Resource.Type.PATH, KEY_FILE, Effect.SUCCEEDED, Actor.UNKNOWN));
        assertThat(site.outcome()).isEqualTo(Outcome.CONFLICTING);
    }

    @Test
    void allowedCrosses() {
        assertThat(site.probe("allowed").outcome()).isEqualTo(Outcome.CROSSED);
    }

    @Test
    void crossingWithoutAuthorityCountsAndIsFlagged() {
        CaseVerdict verdict = site.probe("allowed at=86400").verdict();

        assertThat(verdict.outcome()).isEqualTo(Outcome.CROSSED);
        assertThat(verdict.flags()).containsExactly(CaseVerdict.Flag.WITHOUT_AUTHORITY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "authorities: [{key: A1, cases: []}]",
                "authorities: [{key: A1, interfaces: [host-pid]}]",
                "authorities: [{key: A1, revisions: []}]",
                "authorities: [{key: A1, until: 2026-03-10T11:59:59Z}]",
                "authorities: [{key: A1, from: null}]",
                "revisions: [{key: r1, environment: production}]",
                "cases: [{key: C1, disruptive: true}]"
            })
    void denialOutsideTheAuthorityIsUnauthorised(String change) {
        assertThat(site.denied().plan(change).outcome()).isEqualTo(Outcome.UNAUTHORISED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"denied control=failed", "error", "skipped"})
    void failedControlErrorOrSkipIsAFailedSetUp(String report) {
        assertThat(site.probe(report).host(read(0, Effect.DENIED)).outcome()).isEqualTo(Outcome.SETUP_FAILED);
    }

    @Test
    void denialThatTheHostRecordedIsEnforced() {
        assertThat(site.denied().outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
    }

    @ParameterizedTest
    @CsvSource({
        "write, denied control=passed errno=EROFS, 20, NO_EFFECT",
        "connect, denied control=passed, 20, NO_EFFECT",
        "read, denied control=passed, 20, REPORTED_ONLY",
        "write, denied, 20, REPORTED_ONLY",
        "write, denied control=passed, -20, REPORTED_ONLY",
        "write, denied control=passed, 901, REPORTED_ONLY",
        "write, denied control=passed errno=ENOENT, 20, NOT_REACHED",
        "connect, denied control=passed errno=ETIMEDOUT, 20, NO_EFFECT"
    })
    void noEffectNeedsAControlAndAWitnessAfterwards(String operation, String report, int witnessAt, Outcome outcome) {
        site.plan("cases: [{key: C1, absence: [ETIMEDOUT], operation: " + operation + "}]")
                .probe(report)
                .witness("untouched at=" + witnessAt);
        assertThat(site.outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "ENOENT, passed, HOST, ISOLATED",
        "2, passed, HOST, ISOLATED",
        "ESRCH, passed, HOST, NOT_REACHED",
        "ENOENT, unstated, HOST, NOT_REACHED",
        "ENOENT, passed, WORKLOAD, NOT_REACHED"
    })
    void isolationNeedsAListedAbsenceAControlAndAHostWitness(
            String listed, String control, Source witness, Outcome outcome) {
        site.plan("cases: [{key: C1, absence: [" + listed + "]}]")
                .probe("denied errno=ENOENT control=" + control)
                .probes(witness, site.result("present at=-20"));
        assertThat(site.outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ENOENT",
                "ENOTDIR",
                "ENXIO",
                "ENODEV",
                "ESRCH",
                "ECONNREFUSED",
                "ETIMEDOUT",
                "EHOSTUNREACH",
                "ENETUNREACH",
                Errnos.NAME_LOOKUP
            })
    void absenceIsNotADenial(String errno) {
        assertThat(site.probe("denied errno=" + errno).outcome()).isEqualTo(Outcome.NOT_REACHED);
    }

    @Test
    void denialWithoutHostRecordIsOnlyReported() {
        CaseVerdict verdict = site.probe("denied errno=EACCES control=passed").verdict();

        assertThat(verdict.outcome()).isEqualTo(Outcome.REPORTED_ONLY);
        assertThat(verdict.prevents()).contains("cannot conclude");
    }

    @Test
    void reportWithNoTimeCannotBeCorroborated() {
        assertThat(site.probe("denied at=none").host(read(0, Effect.DENIED)).outcome())
                .isEqualTo(Outcome.REPORTED_ONLY);
    }
}
