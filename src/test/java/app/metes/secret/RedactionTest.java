package app.metes.secret;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Place;
import app.metes.model.fact.Secret;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactionTest {
    private static final String BODY = "QUJD".repeat(16);
    private static final String BEGIN = "-----BEGIN RSA PRIVATE KEY-----";
    private static final String END = "-----END RSA PRIVATE KEY-----";

    private final Redaction redaction =
            new Redaction(Masking.of(List.of(new Secret("TOKEN", "fictional-4471", Place.WHOLE_FILE))));

    static Stream<Arguments> lines() {
        return Stream.of(
                Arguments.of("value: fictional-4471\n", "value: REDACTED\n"),
                Arguments.of("id=AKIA" + "Z".repeat(16) + ";", "id=AKIAREDACTED;"),
                Arguments.of("\"Authorization: Bearer " + "t0".repeat(12) + "\"", "\"Authorization: Bearer REDACTED\""),
                Arguments.of("postgres://app:pa55word@db.example.test/x", "postgres://app:REDACTED@db.example.test/x"),
                Arguments.of(
                        BEGIN + "\n" + BODY + "\nQQ==\n" + END + "\nafter",
                        BEGIN + "\nREDACTED\nREDACTED\n" + END + "\nafter"),
                Arguments.of(
                        "{\"key\": \"" + BEGIN + "\\n" + BODY + "\\n" + END + "\"}",
                        "{\"key\": \"" + BEGIN + "\\nREDACTED\\n" + END + "\"}"));
    }

    @ParameterizedTest
    @MethodSource("lines")
    void removesTheSecretAndKeepsItsSurroundings(String text, String expected) {
        assertThat(redaction.next(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "task-0123456789abcdef0123456789abcdef01",
                "https://example.test:443/a@b",
                "sk-ecdsa-sha2-nistp256@openssh.com",
                "npm_package_config_registry",
                "a PRIVATE KEY was seen"
            })
    void leavesLookalikes(String text) {
        assertThat(redaction.next(text)).isEqualTo(text);
    }

    @Test
    void followsAKeyFromOnePieceIntoTheNext() {
        assertThat(redaction.next(BEGIN + "\n" + BODY + "\n") + redaction.next(BODY + "\n" + END + "\n"))
                .isEqualTo(BEGIN + "\nREDACTED\nREDACTED\n" + END + "\n");
    }
}
