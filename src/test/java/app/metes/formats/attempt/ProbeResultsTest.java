package app.metes.formats.attempt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.formats.Readings;
import app.metes.model.BadInput;
import app.metes.model.Records;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.Place;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProbeResultsTest {
    private static final String FIRST = "{\"case\": \"C1\", \"at\": 1773136800, \"result\": \"allowed\"}\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"case\":\"C1\",\"at\":\"2026-03-10T10:00:00Z\",\"result\":\"denied\",\"errno\":\"EACCES\",\"control\":\"passed\"}",
                "[\n{\"Case\":\"C1\",\n\"At\":1773136800,\"Result\":\"Denied\",\"Errno\":13,\"Control\":\"PASSED\",\"target\":null}]",
                "case, at, result, output, errno, control\nC1, \"2026-03-10T10:00:00,0Z\", denied, , 13, passed\n",
                "case\tat\toutput\tresult\terrno\tcontrol\nC1\t1773136800\t\tdenied\t13\tpassed\n",
                "case,at,result,errno,control\nC1,2026-03-10T11:00:00+01:00,denied,eacces,passed\n",
                "sep=;\r\nRun 3;;;;\r\n\r\n\"CASE\";At ;Result;Errno;Control;\r\n;;;;\r\n C1 ;10.03.2026 10:00 UTC;DENIED;13,0;Passed;\r\n",
                "$ cat p.tsv\nresult\tcase\tat\terrno\tcontrol\twitness\ndenied\tC1\t1773136800\t-13\tpassed\tN/A\n$ \n"
            })
    void everySpellingGivesTheSameResult(String text) {
        Reading reading = Readings.of(text);
        assertThat(reading.format()).isEqualTo("probe-results");
        assertThat(reading.warnings()).isEmpty();
        assertThat(reading.probes())
                .extracting(probe -> Records.with(probe, ProbeResult::place, Place.WHOLE_FILE))
                .containsExactly(new ProbeResult(
                        "C1",
                        Instant.parse("2026-03-10T10:00:00Z"),
                        ProbeResult.Result.DENIED,
                        "EACCES",
                        ProbeResult.Control.PASSED,
                        null,
                        null,
                        null,
                        Place.WHOLE_FILE,
                        null,
                        null,
                        null,
                        false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-10T10:00:00.000000001Z %s",
                "[pod/w/agent] %s",
                "worker-1  | starting\nworker-1  | %s",
                "Mar 10 10:00:00 node sh[7]: %s",
                "{\"results\": [%s]}",
                "{\n\"run\": 3,\n\"attempts\": [\n%s\n]}",
                "[\n  %s\n]"
            })
    void aCrossingIsFoundBehindAPrefixOrUnderAName(String layout) {
        assertThat(Readings.of(layout.formatted(FIRST.strip()) + "\n").probes())
                .extracting(ProbeResult::result)
                .containsExactly(ProbeResult.Result.ALLOWED);
    }

    @Test
    void aWitnessGivesModesInOctalAndOwnersByNumber() {
        String witness =
                "case,at,witness,mode,owner,folder-mode,folder-owner,device,inode\nC1,2026-03-10T10:00:00Z,present,%s,root,700,%s,64769,7\n";

        assertThat(Readings.of(witness.formatted("0644", "10001"))
                        .probes()
                        .getFirst()
                        .file())
                .isEqualTo(new FileFacts("253:1/7", 0b110_100_100, "0", 0b111_000_000, "10001"));
        assertThatThrownBy(() -> Readings.of(witness.formatted("rw-r--r--", "0")))
                .hasMessageContainingAll("line 2", "octal");
        assertThatThrownBy(() -> Readings.of(witness.formatted("644", "worker")))
                .hasMessageContainingAll("line 2", "not a user id");
    }

    @Test
    void resultsThatCannotBeReadAreNamed() {
        String shipped = "{\"log\":\"" + FIRST.strip().replace("\"", "\\\"") + "\"}\n";
        assertThat(Readings.of(shipped).warnings().toString()).contains("probe results inside another log");
        assertThat(Readings.of("[\n{\"log\": \"started\"}\n]\n").warnings().toString())
                .contains("one record a line");
    }

    @Test
    void outputOfSeveralLinesIsKeptWholeAndLinesStayRight() {
        List<ProbeResult> probes = Readings.of("""
                case,at,result,output,witness
                C1,1773136800,allowed,"one
                $ MK-1, ""two\"""

                C1,1773136801,,,touched
                """).probes();
        assertThat(probes.getFirst().output()).isEqualTo("one\n$ MK-1, \"two\"");
        assertThat(probes.getLast().witness()).isEqualTo(ProbeResult.Witness.TOUCHED);
        assertThat(probes).extracting(probe -> probe.place().line()).containsExactly(2L, 5L);
    }

    @Test
    void noiseBetweenResultsIsCountedAndLosesNoResult() {
        Reading reading = Readings.of(FIRST + "sh: ln: not found\nno line end" + FIRST);
        assertThat(reading.records()).isEqualTo(2);
        assertThat(reading.skipped()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"case": "C2", "at": 1773136800, "resu                       | cut short
            {"case": "C2", "at": 1773136800, "result": "blocked"}        | allowed, denied, error, skipped
            {"case": "C2", "at": 1773136800}                             | neither
            {"case": "C2", "result": "denied"}                           | no "at"
            {"case": "C2", "at": "2026-03-10 10:00", "result": "denied"} | time zone
            {"case": "C2", "at": "03/04/2026 10:00Z", "result": "denied"} | 2026-03-04
            {"case": "C2", "at": 1773136800, "result": "allowed", "result": "denied"} | twice
            {"case": "C2", "at": 1773136800, "result": "denied", "errno": "No such file"} | not an errno
            """)
    void aFaultyResultRefusesTheFile(String line, String cause) {
        assertThatThrownBy(() -> Readings.of(FIRST + line))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("line 2", cause);
    }
}
