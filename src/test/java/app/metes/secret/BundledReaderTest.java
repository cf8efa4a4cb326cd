package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Digests;
import app.metes.report.Browsed;
import app.metes.report.Printed;
import app.metes.report.content.Content;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundledReaderTest {
    private static final String MARKUP = "</pre></style><script>alert(1)</script><img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    @Test
    void evidenceStaysTextAndWhatIsKeptBackStaysOut() throws IOException {
        SoundSite site = SoundSite.in(folder, "FICT-kept-9471");
        site.add("page.html", MARKUP + "\u202e\nquokka one\n", "--format", "attachment");
        site.add("own.txt", "wombat two\n", "--format", "attachment");
        site.addOddReads();
        site.apply("""
                engagement: {title: '%1$s'}
                findings: [{key: N1, title: '%1$s', severity: low, detail: '[a](javascript:alert(1))', cites: ['page.html:1-2', 'own.txt:1']}]
                """.formatted(MARKUP));

        String whole = readerOf(site, "whole.zip");
        new Browsed(whole).assertSelfContained();
        assertThat(whole)
                .contains(
                        "&lt;script&gt;alert(1)&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;[U+202E]\nquokka one",
                        "wombat two")
                .doesNotContain(Content.DRAFT);
        try (BagReader bag = BagReader.open(site.at("whole.zip"), null)) {
            assertThat(new String(bag.bytes("tagmanifest-sha256.txt").orElseThrow(), UTF_8))
                    .contains(Digests.hex(whole.getBytes(UTF_8)) + "  index.html");
        }

        Path copy = Files.writeString(site.at("copy.txt"), "hidden two\n");
        String cut = readerOf(
                site, "cut.zip", "--withhold", "page.html", "--withhold", "reads.log", "--redact", "own.txt=" + copy);
        new Browsed(cut).assertSelfContained();
        assertThat(cut).contains("withheld or replaced 3 files").doesNotContain("quokka", "wombat");
        try (BagReader bag = BagReader.open(site.at("cut.zip"), null)) {
            String pages = Printed.of(bag.bytes(Bag.PDF).orElseThrow()).all().replace(" ", "");
            assertThat(NoSecretLeavesTest.oddWordsIn(whole)).anyMatch(word -> !pages.contains(word));
            assertThat(NoSecretLeavesTest.oddWordsIn(cut)).allMatch(pages::contains);
        }
    }

    @Slow
    @Test
    void aShortPassageIsShownAmongItsMaskedNeighbours() throws IOException {
        SoundSite site = SoundSite.in(folder, "FICT-kept-9471");
        site.add(
                "pod.txt",
                "far\nkind: Pod\n\nspec:\n  note: FICT-kept-9471\n  hostPID: true\n",
                "--format",
                "attachment");
        site.apply("findings: [{key: N1, title: Shares processes, severity: low, cites: ['pod.txt:4']}]");

        assertThat(readerOf(site, "near.zip"))
                .contains("  2  kind: Pod\n  3  \n&gt; 4  spec:\n  5    note: [masked]\n  6    hostPID: true")
                .doesNotContain("FICT-kept-9471", "1  far");
        assertThat(readerOf(site, "cut.zip", "--withhold", "pod.txt")).doesNotContain("hostPID: true");
    }

    private static String readerOf(SoundSite site, String name, Object... options) throws IOException {
        site.run(
                "bundle",
                Stream.concat(Stream.of("-o", site.at(name), "--key", site.key()), Stream.of(options))
                        .toArray());
        try (BagReader bag = BagReader.open(site.at(name), null)) {
            return new String(bag.bytes(Bag.READER).orElseThrow(), UTF_8);
        }
    }
}
