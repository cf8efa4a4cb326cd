package app.metes.secret;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No value of a secret changes a verdict, a kit or a check. The values are the engagement's own words, and the product's. */
@Slow
class OrdinarySecretPropertiesTest {
    private static final List<String> NOTORIOUS =
            List.of("root", "worker", "coding-worker", "/etc/worker", "10001", "no-new-privileges", "Pull-only");
    private static final int DRAWN = Integer.getInteger("metes.secrets", 40);

    /** These also go through a signed bundle, which takes a second or two. */
    private static final int SIGNED = Integer.getInteger("metes.secrets", 3) + NOTORIOUS.size();

    @Test
    void theValueChangesNothing(@TempDir Path folder) throws IOException {
        SoundSite usual = SoundSite.in(folder.resolve("usual"), "fictional-token-not-a-real-one");
        String verdicts = verdictsOf(usual);
        String kit = usual.kit();
        usual.run("report", "-o", usual.at("a.pdf"), "--key", usual.key());
        StringBuilder words = new StringBuilder(verdicts);
        for (String name : List.of(
                "plan.yaml",
                "host/inspect.json",
                "host/audit.log",
                "host/firewall.log",
                "host/firewall.nft",
                "workload/probes.jsonl")) {
            words.append(Files.readString(SoundSite.INPUTS.resolve(name)));
        }
        List<String> values = Pattern.compile("[\\w/][\\w./:-]{2,}\\w")
                .matcher(words)
                .results()
                .map(MatchResult::group)
                .filter(value -> Variables.isSecret("A_TOKEN", value) && !value.matches("fictional-token.*|MK-.*"))
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(values, new Random(22));
        values.addAll(0, NOTORIOUS);

        assertThat(IntStream.range(0, Math.min(values.size(), NOTORIOUS.size() + DRAWN))
                        .boxed())
                .allSatisfy(round -> {
                    String value = values.get(round);
                    SoundSite site = SoundSite.in(folder.resolve("round" + round), value);
                    assertThat(verdictsOf(site).lines())
                            .as(value)
                            .containsExactlyInAnyOrderElementsOf(
                                    verdicts.lines().toList());
                    assertThat(site.kit()).as(value).isEqualTo(kit);
                    assertThat(Run.metes(
                                            "drift",
                                            usual.at("a.pdf"),
                                            site.at("inspect.json"),
                                            SoundSite.INPUTS.resolve("host/version.json"),
                                            SoundSite.INPUTS.resolve("host/firewall.nft"),
                                            "--trust",
                                            usual.at("k.pem"))
                                    .status())
                            .as(value)
                            .isZero();
                    if (round < SIGNED) {
                        site.run("bundle", "-o", site.at("b.zip"), "--key", site.key());
                        site.assertBundleRecomputes();
                        assertThat(SoundSite.unzipped(site.at("b.zip")))
                                .as(value)
                                .contains("REGISTRY_TOKEN=" + (Ordinary.isPlace(value) ? value : "REDACTED"));
                    }
                });
    }

    /** The value changes its file's digest and size, and nothing else. */
    private static String verdictsOf(SoundSite site) {
        return site.run("status", "--json")
                .out()
                .replaceAll("[0-9a-f]{64}|E-[0-9a-f]{10}|\"size\" ?: \\d+|,(?=\\n)", "");
    }
}
