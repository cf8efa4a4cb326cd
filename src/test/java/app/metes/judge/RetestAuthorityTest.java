package app.metes.judge;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.record.Clearance;
import app.metes.model.record.Outcome;
import app.metes.model.record.Revision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RetestAuthorityTest {
    private static final String COVERING = "authorities: [{key: A1, covers-retests: true}]";
    private static final String RETEST =
            "revisions: [{key: r2, follows: r1, environment: non-production, identity: {uid: 10001}}]";

    @Test
    void aRetestIsAuthorisedOnlyWhereTheAuthoritySaysSo() {
        Site site = new Site().plan(RETEST).configured().denied();
        assertThat(site.outcome()).isEqualTo(Outcome.UNAUTHORISED);

        site.plan(COVERING);
        assertThat(site.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
        assertThat(site.at(Site.MOUNT).authorised()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "authorities: [{key: A1, until: 2026-03-10T11:59:00Z}]",
                "authorities: [{key: A1, from: 2026-03-10T12:01:00Z}]",
                "authorities: [{key: A1, cases: []}]",
                "authorities: [{key: A1, interfaces: [open-egress]}]",
                "authorities: [{key: A1, amendments: [{removes: r2, reason: It was withdrawn.}]}]",
                "revisions: [{key: r2, follows: null}]",
                "revisions: [{key: r2, environment: production}]",
                "revisions: [{key: r2, environment: proposed}]",
                "revisions: [{key: r1, workloads: [other]}]"
            })
    void itCoversNoOtherTestInterfaceTimeOrSystem(String change) {
        Site site = new Site().plan(RETEST).plan(COVERING).configured().denied().plan(change);
        Revision retest = site.records().find(Revision.class, Key.of("r2")).orElseThrow();

        assertThat(site.outcome()).isEqualTo(Outcome.UNAUTHORISED);
        assertThat(Clearance.of(site.records(), retest, site.records().cases().getFirst())
                        .at(Site.NOON)
                        .mayRun())
                .isFalse();
    }
}
