package app.metes.formats.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.formats.Readings;
import app.metes.model.BadInput;
import app.metes.model.fact.Lead;
import app.metes.model.fact.Reading;
import app.metes.text.XmlElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanFormatsTest {
    @Test
    void sarifFindsRulesByIndexAndLeavesOutPasses() {
        Reading reading = Readings.of("""
                {"runs": [{"tool": {"driver": {"name": "T", "rules": [{"id": "R1", "defaultConfiguration": {"level": "error"},
                   "messageStrings": {"m": {"text": "Bad {0}"}}}]}},
                  "results": [{"ruleIndex": 0, "message": {"id": "m", "arguments": ["$1"]}}, {"ruleId": "R1", "kind": "pass"}]}]}""");
        assertThat(reading.records()).isEqualTo(2);
        assertThat(reading.leads())
                .extracting(Lead::rule, Lead::title, Lead::severity)
                .containsExactly(tuple("R1", "Bad $1", "error"));
    }

    @Test
    void trivyNeverRepeatsASecretThatItFound() {
        Reading reading = Readings.of("""
                {"SchemaVersion": 2, "Results": [{"Target": "a.env", "Misconfigurations": [{"ID": "X", "Status": "PASS"}],
                  "Secrets": [{"RuleID": "pat", "Title": "Token", "Severity": "HIGH", "StartLine": 3, "Match": "T=hunter2"}]}]}""");
        assertThat(reading.leads()).extracting(Lead::subject, Lead::severity).containsExactly(tuple("a.env:3", "high"));
        assertThat(reading.leads().toString()).doesNotContain("hunter2");
    }

    @Test
    void grypeNamesThePackageAndItsFix() {
        Reading reading = Readings.of("""
                {"matches": [{"vulnerability": {"id": "V-1", "fix": {"versions": ["1.10"]}}, "artifact": {"name": "p", "version": "1.9"}}]}""");
        assertThat(reading.leads())
                .extracting(Lead::subject, Lead::detail)
                .containsExactly(tuple("p 1.9", "Fixed in 1.10"));
    }

    @Test
    void benchmarksGiveLeadsOnlyForWhatDidNotPass() {
        assertThat(Readings.of("""
                [{"node_type": "node", "tests": [{"results": [{"test_number": "1", "status": "PASS"}, {"test_number": "2", "status": "FAIL"}]}]}]""").leads()).extracting(Lead::rule).containsExactly("2");
        assertThat(Readings.of("""
                {"dockerbenchsecurity": "1", "tests": [{"results": [{"id": "1", "result": "NOTE"}, {"id": "2", "result": "WARN"}]}]}""").leads()).extracting(Lead::rule).containsExactly("2");
    }

    @Test
    void nmapGivesOpenPortsWithTheirLines() {
        Reading reading = Readings.of("""
                <?xml version="1.0" encoding="UTF-16"?>
                <!DOCTYPE nmaprun>
                <nmaprun><host><address addr="2001:db8::1"/><ports>
                <port protocol="tcp" portid="22"><state state="closed"/></port>
                <port protocol="udp" portid="53"><state state="open|filtered"/></port>
                </ports></host></nmaprun>""");
        assertThat(reading.leads())
                .extracting(Lead::subject, lead -> lead.place().line())
                .containsExactly(tuple("[2001:db8::1]:53/udp", 5L));
    }

    @Test
    void xmlLoadsNoEntity(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("entity.txt"), "loaded");
        for (String entity : List.of("SYSTEM \"" + file.toUri() + "\"", "\"loaded\"")) {
            assertThatThrownBy(
                            () -> Readings.of("<!DOCTYPE nmaprun [<!ENTITY e " + entity + ">]><nmaprun>&e;</nmaprun>"))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("never loaded");
        }
    }

    @Test
    void cutOrDeepXmlIsRefusedButManyEscapesAreNot() {
        assertThatThrownBy(() -> Readings.of("<nmaprun>\n<host>")).hasMessageContainingAll("line 2", "cut off");
        assertThatThrownBy(() -> Readings.of("<nmaprun>" + "<a>".repeat(9999))).hasMessageContaining("nested");
        assertThat(XmlElement.parse("<a>" + "&lt;".repeat(200_000) + "<![CDATA[x]]></a>", "f")
                        .text())
                .hasSize(200_001);
    }
}
