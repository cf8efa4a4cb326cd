package app.metes.secret;

import app.metes.text.Shipped;
import java.util.List;
import java.util.Map;

/** The places in which the tests plant a dummy secret. */
final class Planted {
    private Planted() {}

    static List<String> places() {
        return Shipped.text(Planted.class, "planted.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.replace('⏎', '\n'))
                .toList();
    }

    /** Well-known shapes, which hold only a random value, with its length. */
    static List<Map.Entry<String, Integer>> shapes() {
        return List.of(
                Map.entry("AKIA%s", 16),
                Map.entry("ghp_%s", 36),
                Map.entry("github_pat_%s", 60),
                Map.entry("glrt-%s", 20),
                Map.entry("xoxb-%s", 40),
                Map.entry("AIza%s", 35),
                Map.entry("npm_%s", 36),
                Map.entry("hf_%s", 34),
                Map.entry("sk-%s", 48),
                Map.entry("sk_live_%s", 24),
                Map.entry("hvs.%s", 90),
                Map.entry("abc8Q~%s", 34),
                Map.entry("Bearer %s", 24),
                Map.entry("https://%s@errors.example.test/1", 32),
                Map.entry("https://example.test/a?v=1&sig=%s", 20),
                Map.entry("https://hooks.slack.com/services/%s", 24),
                Map.entry("https://discord.com/api/webhooks/1/%s", 40),
                Map.entry("https://firm.webhook.office.com/webhookb2/%s", 40),
                Map.entry("{\"auths\": {\"registry.example.test\": {\"auth\": \"%s\"}}}", 24),
                Map.entry("some-client -p%s", 16),
                Map.entry("-----BEGIN PRIVATE KEY-----\n%s\n-----END PRIVATE KEY-----", 64));
    }

    static String value(int number, int length) {
        return ("FICT" + number + "X").repeat(20).substring(0, length);
    }
}
