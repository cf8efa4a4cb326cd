package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.seal.Pdfs;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagReader;
import app.metes.seal.pdf.PdfFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.evidence.ReadEvidence;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** The engagement that passes, with a chosen value for its token. */
record SoundSite(Path folder) {
    static final Path INPUTS = Path.of("src/test/resources/cases/rules/supported");

    static SoundSite in(Path folder, String secret) throws IOException {
        SoundSite site = new SoundSite(Files.createDirectories(folder));
        Files.write(site.key(), Pdfs.ASSESSOR_FILE);
        Files.writeString(site.at("k.pem"), Pdfs.ASSESSOR.certificatePem());
        site.run("new");
        site.run("apply", INPUTS.resolve("plan.yaml"));
        site.add(
                "inspect.json",
                Files.readString(INPUTS.resolve("host/inspect.json"))
                        .replace("fictional-token-not-a-real-one", secret));
        site.run(
                "import",
                Stream.concat(
                                Stream.of("audit.log", "firewall.log", "firewall.nft", "version.json")
                                        .map(INPUTS.resolve("host")::resolve),
                                Stream.of("--source", "host"))
                        .toArray());
        site.run("import", INPUTS.resolve("workload"), "--source", "workload");
        return site;
    }

    Path at(String name) {
        return folder.resolve(name);
    }

    Path file() {
        return at("e.metes");
    }

    Path key() {
        return at("k.p12");
    }

    Run run(String command, Object... arguments) {
        return Run.metes(Stream.concat(Stream.of(command, file()), Stream.of(arguments))
                        .toArray())
                .succeeded();
    }

    void add(String name, String text, Object... options) throws IOException {
        run(
                "import",
                Stream.concat(Stream.of(Files.writeString(at(name), text), "--source", "host"), Stream.of(options))
                        .toArray());
    }

    /** More paths than any page prints, each with a word of its own. */
    void addOddReads() throws IOException {
        add(
                "reads.log",
                IntStream.range(0, 400)
                        .mapToObj(n -> """
                type=SYSCALL msg=audit(1774364400.171:%1$d): arch=c000003e syscall=257 success=yes exit=3 a0=ffffff9c a2=0 items=1 pid=9 uid=10001 comm="cat"
                type=PATH msg=audit(1774364400.171:%1$d): item=0 name="/home/odd%2$d/odd%1$dx" nametype=NORMAL
                """.formatted(1000 + n, n / 4))
                        .collect(Collectors.joining()));
    }

    void apply(String plan) throws IOException {
        run("apply", Files.writeString(at("plan.yaml"), plan));
    }

    JsonNode status() {
        return run("status", "--json").json();
    }

    String kit() throws IOException {
        run("kit", "-o", at("kit"));
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.walk(at("kit"))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
    }

    /** The text of everything that Metes prints or writes by default. */
    Map<String, String> outputs(String... sought) throws IOException {
        Map<String, String> outputs = new LinkedHashMap<>();
        Run bundled = run("bundle", "-o", at("b.zip"), "--key", key());
        outputs.put(
                "the messages",
                bundled.out() + bundled.err() + run("bundle", "--secrets").out());
        outputs.put("the bundle", unzipped(at("b.zip")));
        try (BagReader bag = BagReader.open(at("b.zip"), null);
                PDDocument pdf = Loader.loadPDF(bag.bytes(Bag.PDF).orElseThrow())) {
            outputs.put(
                    "the attachment",
                    new String(
                            PdfFiles.assessmentJson(bag.bytes(Bag.PDF).orElseThrow(), "It")
                                    .orElseThrow(),
                            UTF_8));
            outputs.put("the reader", new String(bag.bytes(Bag.READER).orElseThrow(), UTF_8));
            outputs.put("the pages", new PDFTextStripper().getText(pdf));
        }
        for (String format : List.of("json", "csv", "sarif", "plan", "docx", "html")) {
            Path out = at("export." + (format.equals("plan") ? "yaml" : format));
            run("export", "--format", format, "-o", out);
            outputs.put(format, format.equals("docx") ? unzipped(out) : Files.readString(out));
        }
        for (String text : sought) {
            outputs.put(
                    "search for " + text, run("search", text, "--limit", 1000).out());
        }
        outputs.put("status", run("status").out() + status());
        outputs.put("history", run("history", "--json").out());
        outputs.put("the kit", kit());
        try (Engagement engagement = Engagement.open(file())) {
            ReadEvidence reader = new ReadEvidence(engagement);
            engagement.snapshot().evidence().stream()
                    .filter(item -> item.purged() == null)
                    .forEach(item -> outputs.put(
                            "the view of " + item.name(),
                            String.join("\n", reader.lines(item, 1, 10_000)) + reader.events(item, null, 1000)));
        }
        return outputs;
    }

    void assertBundleRecomputes() {
        JsonNode check = Run.metes("verify", at("b.zip"), "--trust", at("k.pem"), "--json")
                .succeeded()
                .json();
        assertThat(check.get("not-recomputed")).isEmpty();
        assertThat(check.get("conclusion")).isEqualTo(status().get("conclusion"));
    }

    static String unzipped(Path zip) throws IOException {
        StringBuilder all = new StringBuilder();
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                all.append(entry.getName())
                        .append('\n')
                        .append(
                                entry.getName().matches(".*\\.(pdf|png|p7s)")
                                        ? ""
                                        : new String(in.readAllBytes(), UTF_8));
            }
        }
        return all.toString();
    }
}
