package app.metes.secret;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RedactionTest {
    private static final String BODY = "QUJD".repeat(16);
    private static final String BEGIN = "-----BEGIN RSA PRIVATE KEY-----";
    private static final String END = "-----END RSA PRIVATE KEY-----";

    private final Redaction redaction = new Redaction(Masking.of(List.of("fictional-4471"), List.of(), "", Names.NONE));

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

    @Test
    void followsAKeyFromOnePieceIntoTheNext() {
        assertThat(redaction.next(BEGIN + "\n" + BODY + "\n") + redaction.next(BODY + "\n" + END + "\n"))
                .isEqualTo(BEGIN + "\nREDACTED\nREDACTED\n" + END + "\n");
    }
}
