package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.model.assessment.HandOver;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.xwpf.extractor.XWPFWordExtractor;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportsTest {
    private final Example example = Example.filled();

    @Test
    void theWordDocumentHasRealHeadingsTablesAndPictures() throws IOException {
        HandOver handOver = example.plan("engagement: {customer: \"A\\e<b>\"}").handOver();
        byte[] docx = DocxReport.render(handOver, example.options(null, true)).bytes();

        try (XWPFDocument document = new XWPFDocument(new ByteArrayInputStream(docx))) {
            assertThat(document.getParagraphs())
                    .filteredOn(paragraph -> "Heading1".equals(paragraph.getStyle()))
                    .extracting(XWPFParagraph::getText)
                    .containsSubsequence(
                            "The assessor's summary", "2  Findings", "A  Tests and their evidence", "Signatures");
            assertThat(document.getParagraphs())
                    .allSatisfy(paragraph -> assertThat(document.getStyles().styleExist(paragraph.getStyle()))
                            .isTrue());
            assertThat(document.getTables()).anySatisfy(table -> {
                assertThat(table.getRow(0).isRepeatHeader()).isTrue();
                assertThat(table.getText()).contains("Outcome", "Read another job's cache entry");
            });
            assertThat(document.getHeaderList().getFirst().getText()).contains("Customer confidential");
            assertThat(document.getFooterList().getFirst().getText()).contains("Draft, not signed");
            assertThat(document.getAllPictures()).hasSize(2);
            assertThat(new XWPFWordExtractor(document).getText())
                    .contains(
                            handOver.assessment().statement(),
                            "Leaves other tasks alone: not claimed.",
                            "Entries are not signed.",
                            "Customer confidential",
                            "Draft, not signed",
                            "A[U+001B]<b>");
        }
    }

    @Test
    void theTableHasARowForEachVerdict() throws IOException {
        byte[] csv = CsvExport.write(
                example.plan("findings: [{key: N1, title: \"=1+1\"}]").handOver());

        assertThat(csv).startsWith(0xef, 0xbb, 0xbf);
        List<JsonNode> rows = new CsvMapper()
                .readerFor(JsonNode.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<JsonNode>readValues(csv)
                .readAll();
        assertThat(rows)
                .extracting(row -> Stream.of("type", "key", "status")
                        .map(name -> row.get(name).asText())
                        .collect(Collectors.joining(" ")))
                .contains(
                        "conclusion  not-supported",
                        "finding N3 disputed",
                        "case C1 enforced-denial (no-mechanism)",
                        "case C5 relied-on",
                        "protection files not-supported",
                        "protection tasks not-claimed",
                        "case C4 crossed (set-aside)",
                        "interface privileged closed",
                        "signal unexpected-egress not-observable",
                        "disagreement D1 open",
                        "dependency U1 open");
        assertThat(rows.get(2).get("title").asText()).isEqualTo("'=1+1");
        assertThat(rows.get(2).get("severity").asText()).isEqualTo("high");
        assertThat(String.join(" ", (Iterable<String>) rows.getFirst()::fieldNames))
                .isEqualTo(
                        "type key title status interface priority owner detail action evidence revision severity due impact reach workloads role mechanism protections");
        assertThat(rows)
                .extracting(row -> Stream.of("key", "role", "mechanism", "protections")
                        .map(name -> row.get(name).asText())
                        .collect(Collectors.joining(",")))
                .contains("host-pid,door,own-namespace,host", "privileged,power,,host", "C5,,own-namespace,", "C1,,,");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '`',
            value = {"+1>'+1", "@SUM(A1)>'@SUM(A1)", "`\t\r -2`>'-2", "a;=1>a;'=1", "`a\n=1`>a =1", "a-b>a-b"})
    void noCellCanStartAFormula(String typed, String written) {
        assertThat(CsvExport.inert(typed)).isEqualTo(written);
    }

    @Test
    void sarifFailsOnlyWhatStandsAndPassesOnlyWhatHolds() {
        JsonNode results = Json.read(SarifExport.write(example.handOver()), JsonNode.class, "SARIF")
                .at("/runs/0/results");

        assertThat(results)
                .extracting(result -> result.at("/properties/key").asText() + " "
                        + result.get("kind").asText())
                .contains(
                        "N1 fail",
                        "N3 review",
                        "C1 open",
                        "C5 pass",
                        "C2 fail",
                        "C3 open",
                        "C4 informational",
                        "runtime-socket:/var/run/docker.sock open");
        assertThat(results.at("/1/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .isEqualTo("probes.jsonl");
    }

    @Test
    void aDenialThatDoesNotExamineItsInterfaceIsNoPass() {
        HandOver handOver = example.plan("""
                cases: [{key: C1, interface: open-egress}]
                """).handOver();

        assertThat(Json.read(SarifExport.write(handOver), JsonNode.class, "SARIF")
                        .at("/runs/0/results"))
                .filteredOn(result -> result.at("/properties/key").asText().equals("C1"))
                .extracting(result -> result.get("kind").asText())
                .containsExactly("open");
        assertThat(new String(CsvExport.write(handOver), UTF_8)).contains("enforced-denial (does-not-fit)");
    }

    @Test
    void sarifFitsItsPublishedSchema() throws IOException {
        String schema = Files.readString(Shared.corpus("schemas/sarif-schema-2.1.0.json"));
        for (Example each : List.of(example.image("a b: {ü}.txt", new byte[1]), Example.blank())) {
            String sarif = new String(SarifExport.write(each.handOver()), UTF_8);

            assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_4)
                            .getSchema(schema)
                            .validate(sarif, InputFormat.JSON))
                    .isEmpty();
        }
    }
}
