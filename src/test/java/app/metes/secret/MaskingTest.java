package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.fact.Reading;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class MaskingTest {
    private static final String VALUE = "fictional-\"value\"-4471";
    private final Masking masking = knowing(VALUE, "post", "hunter2", "read-only", "worker-17", "/srv/cache");

    @Test
    void secretIsMaskedPlainEscapedAndEncoded() {
        String hex = HexFormat.of().withUpperCase().formatHex(VALUE.getBytes(UTF_8));

        assertThat(masking.mask("a" + VALUE + "b " + Json.compact(VALUE) + " 00" + hex))
                .isEqualTo("a[masked]b \"[masked]\" 00[masked]");
        assertThat(masking.mask(Base64.getEncoder().encodeToString(("user:" + VALUE).getBytes(UTF_8))))
                .contains(Masking.MASK);
    }

    @Test
    void aShortSecretIsMaskedUnlessItsTextUsesItAsAName() {
        assertThat(masking.mask("It typed hunter2, and not hunter22."))
                .isEqualTo("It typed [masked], and not hunter22.");
        assertThat(List.of("ls /srv/hunter2; cd hunter2", "hunter2: on", "{\"name\": \"hunter2\"}"))
                .allMatch(text -> masking.quote(text).equals(text));
    }

    @Test
    void aWordANameOrAPathIsMaskedOnlyWhereItIsTheSecret() {
        assertThat(masking.mask("A post from worker-17 says that /srv/cache is read-only. DB_PASSWORD=post"))
                .isEqualTo("A post from worker-17 says that /srv/cache is read-only. DB_PASSWORD=[masked]");
    }

    @Test
    void secretCutShortByAnExcerptIsMasked() {
        assertThat(masking.mask("TOKEN=fictional-\"va…")).isEqualTo("TOKEN=[masked]…");
    }

    @Test
    void quotedEvidenceAlsoLosesCredentialsKnownOnlyByTheirLook() {
        assertThat(masking.mask("curl -H 'Authorization: Bearer " + "f1ct10nal".repeat(4)
                        + "' https://ci:fictional@example.test"))
                .isEqualTo("curl -H 'Authorization: Bearer [masked]' https://ci:[masked]@example.test");
    }

    @Test
    void everyTextOfASnapshotIsMasked() {
        Snapshot records = Snapshot.of(
                List.of(Records.with(Records.blank(Frame.class), Frame::assumptions, List.of("It uses " + VALUE))));
        assertThat(masking.maskAll(records).frame().assumptions()).containsExactly("It uses [masked]");
    }

    private static Masking knowing(String... values) {
        return Masking.of(
                List.of(values),
                List.of(),
                "",
                Names.of(
                        List.of(),
                        List.of(Records.with(Reading.empty("test"), Reading::workloads, List.of("agents/worker-17")))));
    }

    @Test
    void aFingerprintMasksEachSpellingAndHoldsNone() {
        String print = masking.fingerprintOf(VALUE);
        String text = "a " + VALUE + " " + Json.compact(VALUE) + " " + AuditHex.of(VALUE) + " " + VALUE.substring(0, 14)
                + "…";

        assertThat(print).doesNotContain("fictional", "4471");
        assertThat(Masking.of(List.of(), List.of(print), "", Names.NONE).mask(text))
                .isEqualTo("a [masked] \"[masked]\" [masked] [masked]…");
    }

    @Test
    void secretIsMaskedAsAnAddressEncodesIt() {
        assertThat(knowing("p@ss w/rd~1").mask("p%40ss+w%2Frd%7E1 p%40ss%20w%2Frd~1 p%40ss%20w/rd~1 p%40ss+w%2frd~1"))
                .isEqualTo("[masked] [masked] [masked] [masked]");
    }
}
