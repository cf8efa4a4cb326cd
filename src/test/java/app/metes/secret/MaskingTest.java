package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.fact.Place;
import app.metes.model.fact.Secret;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class MaskingTest {
    private static final String VALUE = "fictional-\"value\"-4471";
    private final Masking masking =
            Masking.of(List.of(secret("TOKEN", VALUE), secret("PASSWORD", "post"), secret("PIN", "42")));

    @Test
    void secretIsMaskedPlainEscapedAndEncoded() {
        String hex = HexFormat.of().withUpperCase().formatHex(VALUE.getBytes(UTF_8));

        assertThat(masking.mask("a" + VALUE + "b " + Json.compact(VALUE) + " 00" + hex))
                .isEqualTo("a[masked]b \"[masked]\" 00[masked]");
        assertThat(masking.mask(Base64.getEncoder().encodeToString(("user:" + VALUE).getBytes(UTF_8))))
                .contains(Masking.MASK);
    }

    @Test
    void shortSecretIsMaskedOnlyWhereItStandsAlone() {
        assertThat(masking.mask("postgres -p post, 42 and PIN=42"))
                .isEqualTo("postgres -p [masked], 42 and PIN=[masked]");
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

    private static Secret secret(String name, String value) {
        return new Secret(name, value, Place.WHOLE_FILE);
    }

    @Test
    void secretIsMaskedAsAnAddressEncodesIt() {
        assertThat(Masking.of(List.of(secret("PASSWORD", "p@ss w/rd~1")))
                        .mask("p%40ss+w%2Frd%7E1 p%40ss%20w%2Frd~1 p%40ss%20w/rd~1 p%40ss+w%2frd~1"))
                .isEqualTo("[masked] [masked] [masked] [masked]");
    }
}
