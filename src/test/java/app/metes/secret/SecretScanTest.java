package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.guide.KindGuide;
import app.metes.harden.Mending;
import app.metes.kit.RunKit;
import app.metes.plan.Json;
import app.metes.text.Shipped;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretScanTest {
    private static final Masking MASKING = Masking.BY_TEXT;

    static List<String> places() {
        return Planted.places();
    }

    @ParameterizedTest
    @MethodSource("places")
    void anyValueIsMaskedInItsPlaceAndNothingElseIs(String place) {
        for (String value : List.of("swordfish", "root", "Tr0ub4dor+3x", Planted.value(7, 40))) {
            assertThat(MASKING.quote(place.formatted(value))).isEqualTo(place.formatted(Masking.MASK));
            assertThat(new Redaction(MASKING).next(place.formatted(value)))
                    .isEqualTo(place.formatted(Redaction.REDACTED));
            assertThat(new Redaction(MASKING).next(inJson(place.formatted(value))))
                    .isEqualTo(inJson(place.formatted(Redaction.REDACTED)));
        }
    }

    @Test
    void aShapeKeepsItsOpeningAndStillReadsAsASecretOnceRedacted() {
        assertThat(Planted.shapes()).allSatisfy(shape -> {
            String text = shape.getKey().formatted(Planted.value(7, shape.getValue()));
            String redacted = new Redaction(MASKING).next(text);

            assertThat(redacted).isEqualTo(shape.getKey().formatted(Redaction.REDACTED));
            assertThat(new Redaction(MASKING).next(inJson(text))).isEqualTo(inJson(redacted));
            assertThat(List.of(text, redacted)).allMatch(value -> Variables.isSecret("SETTING", value));
        });
    }

    @Test
    void everyRowOfTheTableCanBeUsed() {
        assertThat(SecretShapes.ALL).allSatisfy(shape -> {
            assertThat(Pattern.compile(shape.rest()).matcher("").groupCount()).isLessThan(2);
            assertThat(Pattern.compile(shape.command()).matcher("").groupCount())
                    .isZero();
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "task-0123456789abcdef0123456789abcdef01",
                "https://example.test:443/a@b",
                "sk-ecdsa-sha2-nistp256@openssh.com",
                "npm_package_config_registry",
                "a PRIVATE KEY was seen",
                "docker run -u app:staff --user 1000:1000 -p8080:80 -p 127.0.0.1:53:53/udp --name mysql -p3306:3306 worker",
                "docker run -v /etc/passwd:/etc/passwd:ro -v ./secret:/run/secret --secret db-pass,type=env worker",
                "mkdir -p /srv/a; find . -print0 -perm 600 -path ./x -prune; ssh -p2222 host; gcc -pthread",
                "docker login --password-stdin -u deploy; psql --no-password shop",
                "cat: /run/secrets/token: Permission denied",
                "secret-env:API_TOKEN cluster-right:get/secrets",
                "automountServiceAccountToken: false\nsecretName: db-1\nkey: password\ntopologyKey: kubernetes.io/hostname",
                "DB_PASSWORD=${DB_PASSWORD} TOKEN=$TOKEN TOKEN_FILE=/run/secrets/a PWD=/workspace",
                "{\"max_tokens\": 4096, \"token\": null, \"auth\": \"basic\", \"SandboxKey\": \"/var/run/docker/netns/3f2a9c1e7b5d\"}",
                "comm=\"head\" key=\"metes-C1\" a0=FFFFFF9C",
                "token = os.environ[\"A\"]\nif password == other:",
                "kind: ConfigMap\ndata:\n  first: plain\n---\nkind: Secret",
                "--- PASS: TestLogin (0.01s)",
                "LoadCredential=db:/etc/credstore/db\nSecret=db-1,type=env,target=DB_PASS"
            })
    void whatOnlyLooksLikeOneStays(String text) {
        assertThat(MASKING.quote(text)).isEqualTo(text);
    }

    @Test
    void aQuotedValueIsMaskedWhole() {
        assertThat(MASKING.quote("""
                A_PASSWORD='it''s a "long" one' next
                {"password": "a \\"b\\" c", "Env": ["DB_PASSWORD=two words", "USER=app"]}
                password: two words # a note
                """)).isEqualTo("""
                A_PASSWORD='[masked]' next
                {"password": "[masked]", "Env": ["DB_PASSWORD=[masked]", "USER=app"]}
                password: [masked] # a note
                """);
    }

    @Test
    void aRedactedCopyStaysInItsFormat() {
        String command = "proctitle=" + AuditHex.of("mysql\0-pswordfish\0shop");

        assertThat(new Redaction(MASKING)
                        .next("{\"password\": 482133, \"a\": \"{\\\"password\\\":482133}\"} " + command))
                .isEqualTo("{\"password\": \"REDACTED\", \"a\": \"{\\\"password\\\":\\\"REDACTED\\\"}\"} proctitle="
                        + AuditHex.of("mysql\0-pREDACTED\0shop"));
    }

    @Test
    void aPasswordIsLearntFromBasicAuthentication() {
        String encoded = Base64.getEncoder().encodeToString("deploy:Tr0ub4dor+3x".getBytes(UTF_8));

        assertThat(SecretScan.valuesIn("Authorization: Basic " + encoded)).containsExactly(encoded, "Tr0ub4dor+3x");
    }

    @Test
    void theGuidesOwnSentencesStay() {
        assertThat(Stream.of(
                                Shipped.text(KindGuide.class, "guides.yaml"),
                                Shipped.text(RunKit.class, "library.yaml"),
                                Shipped.text(Mending.class, "mendings.yaml"))
                        .flatMap(String::lines))
                .allSatisfy(line -> assertThat(MASKING.mask(line)).isEqualTo(line));
        assertThat(MASKING.mask("Token: it was mounted.\nPassword: swordfish"))
                .isEqualTo("Token: it was mounted.\nPassword: [masked]");
    }

    @Test
    void noMixtureOfFragmentsFailsOrMovesALine() {
        Random random = new Random(22);
        List<String> fragments = Planted.places().stream()
                .flatMap(place ->
                        Pattern.compile("\\w+|\\W").matcher(place).results().map(MatchResult::group))
                .toList();
        for (int round = 0; round < 3000; round++) {
            int from = random.nextInt(fragments.size() - 20);
            String text = random.ints(random.nextInt(12) + 1, from, from + 20)
                            .mapToObj(fragments::get)
                            .collect(Collectors.joining())
                    + String.join("", fragments.subList(from, from + random.nextInt(20)));

            assertThat(new Redaction(MASKING).next(text).split("\n", -1))
                    .as(text)
                    .hasSameSizeAs(text.split("\n", -1));
            assertThat(SecretScan.valuesIn(text)).as(text).doesNotContain("");
        }
    }

    /** As a transcript holds a command or its output. */
    private static String inJson(String text) {
        return "{\"text\":" + Json.compact(text) + ",\"id\":7}";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "test: [CMD, redis-cli, -h, db, -a, Zq7xb2Kp9w, ping]",
                "args: [serve, --token, Zq7xb2Kp9w]",
                "args: [--password, 'Zq7xb2Kp9w']",
                "[curl,-u,me:Zq7xb2Kp9w]"
            })
    void aListWithoutQuotesHidesNoPassword(String line) {
        assertThat(MASKING.quote(line)).doesNotContain("Zq7xb2Kp9w");
    }
}
