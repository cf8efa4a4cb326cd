package app.metes.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Records;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Advisory;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.model.record.Outcome;
import app.metes.model.record.Source;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeadRulesTest {
    private final Site site = new Site();

    @Test
    void protectedMarkerInOtherEvidenceIsALeadAndNoCrossing() {
        site.attachment(
                        "transcript.txt",
                        "sent " + Base64.getEncoder().encodeToString(("x" + Site.MARKER).getBytes(UTF_8)))
                .attachment("control.txt", "MK-18c5b3f702");

        assertThat(site.assess().leads())
                .extracting(LeadVerdict::title)
                .containsExactly("The marker of protected fixture F1 is in transcript.txt");
        assertThat(site.outcome()).isEqualTo(Outcome.NOT_RUN);
    }

    @Test
    void whatIsInEffectButDeclaredClosedIsALead() {
        site.configured()
                .config(
                        Source.WORKLOAD,
                        Site.said("host-pid", State.EXPOSED, Observation.Basis.IN_EFFECT, null),
                        Site.said("host-uts", State.EXPOSED, Observation.Basis.IN_EFFECT, null));
        assertThat(site.assess().leads())
                .extracting(LeadVerdict::origin, LeadVerdict::interfaceKey)
                .containsExactly(tuple(LeadVerdict.Origin.ROLLOUT, Kind.HOST_PID.key()));
    }

    @ParameterizedTest
    @CsvSource({
        "1.1.11, true",
        "v1.1.5+ds1, true",
        "1.0.0-rc93, true",
        "1.0.0~rc95, true",
        "1.0.0-rc92, false",
        "1.1.12, false",
        "1.1.12-0ubuntu2, false",
        "1.10.0, false",
        "nightly, true"
    })
    void versionInAnAdvisorysRangeIsAQuestion(String version, boolean asked) {
        Advisory advisory = new Advisory(
                "TEST-1",
                List.of(),
                "fictional",
                "A fictional flaw",
                List.of(new Advisory.Range("1.0.0-rc93", "1.1.12", null)),
                Place.atLine(1));
        site.plan("revisions: [{key: r1, versions: {fictional: '" + version + "'}}]")
                .add(
                        "osv.json",
                        Source.HOST,
                        Records.with(Reading.empty("osv"), Reading::advisories, List.of(advisory)),
                        List.of());

        assertThat(site.assess().leads())
                .extracting(LeadVerdict::title)
                .isEqualTo(asked ? List.of("Does TEST-1 affect fictional " + version + "?") : List.of());
    }
}
