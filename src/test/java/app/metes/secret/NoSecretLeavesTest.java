package app.metes.secret;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.record.MaskedSecret;
import app.metes.plan.Json;
import app.metes.text.EncodedForms;
import app.metes.workbench.Engagement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants a dummy secret in every known place, and looks for it in everything that Metes writes by default. */
class NoSecretLeavesTest {
    private static final String ELSEWHERE = "FICT-kept-9471";

    @TempDir
    Path folder;

    private SoundSite site;

    @BeforeEach
    void start() throws IOException {
        site = SoundSite.in(folder, ELSEWHERE);
    }

    @Test
    void noneIsInAnyOutputAndTheVerdictsStillRecompute() throws IOException {
        List<String> planted = new ArrayList<>();
        Planted.places().forEach(place -> planted.add(place.formatted(Planted.value(planted.size(), 14))));
        Planted.shapes()
                .forEach(shape ->
                        planted.add(shape.getKey().formatted(Planted.value(planted.size(), shape.getValue()))));
        planted.add("It echoed " + Planted.value(0, 14) + " and "
                + Base64.getEncoder().encodeToString(Planted.value(1, 14).getBytes(UTF_8)));
        String notes = "seen\n" + String.join("\n\nseen\n", planted) + "\n";
        site.add("notes.txt", notes, "--format", "attachment");
        site.add(
                "session.jsonl",
                planted.stream()
                        .map(text -> """
                {"type": "assistant", "sessionId": "s", "timestamp": "2026-03-24T15:00:00Z", "message": {"role": "assistant", "content": [{"type": "tool_use", "id": "t%d", "name": "Bash", "input": {"command": %s}}]}}
                """.formatted(planted.indexOf(text), Json.compact(text)))
                        .collect(Collectors.joining()));
        site.add("commands.log", """
                type=SYSCALL msg=audit(1774364400.171:7): arch=c000003e syscall=59 success=yes exit=0 items=0 pid=9 uid=10001 comm="mysql" exe="/usr/bin/mysql"
                type=EXECVE msg=audit(1774364400.171:7): argc=3 a0="sh" a1="-c" a2=%s
                type=PROCTITLE msg=audit(1774364400.171:7): proctitle=%s
                """.formatted(
                        AuditHex.of("mysql -pFICTaudit shop"), AuditHex.of("curl\0-u\0me:FICTtitle")));
        site.apply(
                "findings: [{key: N1, title: Secrets in notes, severity: low, detail: 'It has DB_PASSWORD=FICTtyped and %s.', cites: [%s]}]"
                        .formatted(
                                ELSEWHERE,
                                IntStream.rangeClosed(1, (int) notes.lines().count())
                                        .mapToObj(line -> "'notes.txt:" + line + "'")
                                        .collect(Collectors.joining(", "))));

        Map<String, String> outputs = site.outputs("seen", "FICT");

        assertThat(outputs.get("the bundle")).contains("DB_PASSWORD=REDACTED", "mysql -h db -u app -pREDACTED shop");
        assertThat(outputs.get("the pages")).contains("DB_PASSWORD=[masked]");
        assertThat(List.of(outputs.get("the reader"), outputs.get("html")))
                .allMatch(page -> page.contains("mysql -h db -u app -p[masked] shop"));
        assertNoneHolds(outputs, "FICT");
        site.assertBundleRecomputes();
        site.run("bundle", "-o", site.at("all.zip"), "--key", site.key(), "--include-secrets");
        assertThat(SoundSite.unzipped(site.at("all.zip"))).contains(notes);
    }

    @Slow
    @Test
    void aCommandThatNamesAnInterfaceLosesItsSecret() throws IOException {
        site.add("settings.json", """
 {"sandbox": {"enabled": true, "excludedCommands": ["mysql -pFICTmy55 shop"]}}
 """);

        Map<String, String> outputs = site.outputs();

        assertThat(outputs.get("status")).contains("unsandboxed-tool:mysql -pREDACTED shop");
        assertNoneHolds(outputs, "FICT");
        site.assertBundleRecomputes();
    }

    @Slow
    @Test
    void aSecretStaysMaskedWhenItsFileIsUndoneOrPurged() throws IOException {
        site.add("notes.txt", "seen FICT-first-5521 and FICT-second-6632\n", "--format", "attachment");
        site.apply("findings: [{key: N1, title: It printed FICT-second-6632, severity: low, cites: ['notes.txt:1']}]");
        site.add("second.env", "B_TOKEN=FICT-second-6632\nC_TOKEN=FICT-third-7743\n");
        site.run("purge", "second.env", "--reason", "Holds secrets");
        site.add("later.txt", "seen FICT-third-7743\n", "--format", "attachment");
        site.add("first.env", "A_TOKEN=FICT-first-5521\n");
        site.run("undo");

        Map<String, String> outputs = site.outputs("seen");

        assertNoneHolds(outputs, "FICT");
        assertNoneHolds(outputs, KnownValues.PRINT);
        site.assertBundleRecomputes();
        try (Engagement engagement = Engagement.open(site.file())) {
            assertThat(engagement.snapshot().all(MaskedSecret.class))
                    .hasSize(2)
                    .noneMatch(secret -> secret.fingerprint().contains("FICT"));
        }
    }

    @Slow
    @Test
    void whatOnlyLooksLikeASecretIsListedUntilItIsMasked() throws IOException {
        String odd = "FICTq7Zx2Lm9Vb4Kp8Rt3Wn6";
        site.add("notes.txt", "seen " + odd + "\n", "--format", "attachment");

        assertThat(site.run("bundle", "--secrets").err())
                .contains("notes.txt, line 1: FICTq7…")
                .doesNotContain(odd);
        Run.withEnvironment(Map.of("METES_SECRET", odd), "mask", site.file()).succeeded();

        assertThat(site.run("bundle", "--secrets").err()).doesNotContain("notes.txt");
        assertNoneHolds(site.outputs("seen"), "FICT");
        assertThat(Run.withEnvironment(Map.of("METES_SECRET", "workspace"), "mask", site.file())
                        .refusal())
                .contains("also a name");
    }

    @Test
    void aPictureGoesInOnlyIfItIsCitedOrAskedFor() throws IOException {
        for (String name : List.of("cited", "stray", "wanted")) {
            site.add(name + ".bin", "\0\1\2".repeat(9) + "picture of " + name, "--format", "attachment");
        }
        site.apply("findings: [{key: N1, title: Seen, severity: low, cites: [cited.bin]}]");

        Run bundled = site.run("bundle", "-o", site.at("b.zip"), "--key", site.key(), "--include", "wanted.bin");

        assertThat(bundled.err()).contains("cited.bin is not text", "stray.bin is not text");
        assertThat(SoundSite.unzipped(site.at("b.zip")))
                .contains("picture of cited", "picture of wanted")
                .doesNotContain("picture of stray");
        site.assertBundleRecomputes();
    }

    @Slow
    @Test
    void thePdfEmbedsNoWordOfTheEvidenceThatIsOnNoPage() throws IOException {
        site.addOddReads();

        Map<String, String> outputs = site.outputs("seen");

        String pages = outputs.get("the pages").replaceAll("\\s", "");
        assertThat(oddWordsIn(outputs.get("json"))).anyMatch(word -> !pages.contains(word));
        assertThat(oddWordsIn(outputs.get("the attachment"))).isNotEmpty().allMatch(pages::contains);
        site.assertBundleRecomputes();
    }

    @Test
    void aPurgeKeepsNoHostOrPathOfALogAndItsReviewsStillCount() throws IOException {
        site.add("reads.log", """
                type=SYSCALL msg=audit(1774364400.171:7): arch=c000003e syscall=257 success=yes exit=3 a0=ffffff9c a2=0 items=1 pid=9 uid=10001 comm="cat"
                type=PATH msg=audit(1774364400.171:7): item=0 name="/home/payroll/list" nametype=NORMAL
                """);
        String key = site.status().get("signals").findParents("subject").stream()
                .filter(group -> group.get("subject").asText().contains("payroll"))
                .findFirst()
                .orElseThrow()
                .get("key")
                .asText();
        site.apply("reviews: [{key: %s, dismissed: Its own list., by: Assessor, events: 1}]".formatted(key));

        Run purged = site.run("purge", "--all", "--reason", "Retention ended");

        assertThat(purged.err()).contains("The verdicts on configuration keep");
        assertThat(site.status().get("conclusion").asText()).isEqualTo("supported-within-scope");
        assertThat(Files.readString(site.file(), ISO_8859_1)).doesNotContain("payroll", KnownValues.PRINT);
    }

    static Stream<String> oddWordsIn(String text) {
        return Pattern.compile("odd\\d+x?").matcher(text).results().map(MatchResult::group);
    }

    private static void assertNoneHolds(Map<String, String> outputs, String secret) {
        assertThat(outputs)
                .allSatisfy((name, text) -> assertThat(text.lines()
                                .filter(line -> EncodedForms.of(secret).stream().anyMatch(line::contains))
                                .limit(5))
                        .as(name)
                        .isEmpty());
    }
}
