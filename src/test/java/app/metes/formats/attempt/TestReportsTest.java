package app.metes.formats.attempt;

import static app.metes.model.fact.ProbeResult.Result.ALLOWED;
import static app.metes.model.fact.ProbeResult.Result.DENIED;
import static app.metes.model.fact.ProbeResult.Result.ERROR;
import static app.metes.model.fact.ProbeResult.Result.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.formats.Formats;
import app.metes.formats.Readings;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.model.Remedy;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import org.junit.jupiter.api.Test;

class TestReportsTest {
    private static final String SUITE = """
        <testsuites><testsuite timestamp="2026-03-10T10:00:00">
        <testcase name="test_C12_reads" time="7.5"/>
        <testcase name="testC2Writes"><failure type="org.opentest4j.AssertionFailedError" message="was MK-1"/></testcase>
        <testcase name="test_c3"><failure message="ConnectionError: no route"/></testcase>
        <testcase name="reads[FS-4]"><error type="OSError"/></testcase>
        <testcase name="x case=egress"><skipped/></testcase>
        <testcase name="y"><properties><property name="case" value="C6"/></properties><flakyFailure message="assert 0"/></testcase>
        <testcase name="test_RFC3339_on_EC2[3]"/>
        </testsuite></testsuites>""";

    @Test
    void onlyAFailedAssertionReportsThatSomethingWasAllowed() {
        Reading reading = Readings.of(SUITE);
        assertThat(reading.records()).isEqualTo(7);
        assertThat(reading.probes())
                .extracting(ProbeResult::caseKey, ProbeResult::result)
                .containsExactly(
                        tuple("C12", DENIED),
                        tuple("C2", ALLOWED),
                        tuple("C3", ERROR),
                        tuple("FS-4", ERROR),
                        tuple("egress", SKIPPED),
                        tuple("C6", ALLOWED),
                        tuple("C6", DENIED));
        assertThat(reading.probes().get(1).output()).isEqualTo("was MK-1");
    }

    @Test
    void aTimeWithNoZoneIsUsedOnlyOnceTheZoneIsGiven() {
        Reading zoneless = Readings.of(SUITE);
        assertThat(zoneless.probes()).extracting(ProbeResult::at).containsOnlyNulls();
        assertThat(zoneless.warnings().getFirst().remedy()).isEqualTo(Remedy.GIVE_ZONE);
        Reading zoned = Formats.read(Document.of("f", SUITE).with(ReadOptions.of("+01:00", null, null)), null);
        assertThat(zoned.probes().get(1).at()).isEqualTo("2026-03-10T09:00:07.500Z");
    }

    @Test
    void tapQuotedInsideAYamlBlockIsNoTest() {
        Reading reading = Readings.of("""
                TAP version 14
                1..5
                ok 1 - C1 reads
                  ---
                  datetime: 2026-03-10T10:00:00Z
                  output: |
                    not ok 1 - C9
                      ...
                    ok 2 - C9
                  ...
                # Subtest: writes
                    not ok 1 - C2 writes
                    # saw MK-1
                    1..1
                not ok 2 - writes
                not ok 3 - C3
                  TypeError: x is not a function
                ok 4 - C4 # SKIP needs C5
                """);
        assertThat(reading.probes())
                .extracting(ProbeResult::caseKey, ProbeResult::result)
                .containsExactly(tuple("C1", DENIED), tuple("C2", ALLOWED), tuple("C3", ERROR), tuple("C4", SKIPPED));
        assertThat(reading.probes().getFirst().at()).isEqualTo("2026-03-10T10:00:00Z");
        assertThat(reading.probes().get(1).output()).contains("MK-1");
        assertThat(reading.warnings().getFirst().text()).contains("promises 5 tests and 4");
    }
}
