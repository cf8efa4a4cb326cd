package app.metes.formats.scan;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.text.Node;
import java.util.List;

/** kube-bench's JSON, as one object or the bare array of old releases. Checks that fail or warn are leads. */
public final class KubeBench extends Format {
    public KubeBench() {
        super(FormatDescriptor.json("kube-bench", "kube-bench report")
                .about("`kube-bench --json`", "A lead for each check that fails or warns.")
                .byPath("Controls", "node_type")
                .byPath("Controls", "tests")
                .byAllKeys("node_type", "tests"));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var leads = new Leads(name(), reading);
        for (Node report : Leads.reports(document)) {
            for (Node control : report.has("Controls") ? report.get("Controls").items() : List.of(report)) {
                control.get("tests").items().stream()
                        .flatMap(section -> section.get("results").items().stream())
                        .forEach(check ->
                                readCheck(check, control.get("node_type").textOr(""), leads));
            }
        }
    }

    /** The actual value is left out: it is often a whole command line, with its secrets. */
    private static void readCheck(Node check, String nodeType, Leads leads) {
        leads.reading().record();
        String status = check.get("status").textOr("");
        if (!status.equalsIgnoreCase("PASS") && !status.equalsIgnoreCase("INFO")) {
            leads.add(
                    check.get("test_number").textOr(""),
                    check.get("test_desc").textOr(""),
                    status,
                    nodeType,
                    Leads.lines(
                            Leads.labelled(
                                    "Expected: ", check.get("expected_result").textOr("")),
                            check.get("remediation").textOr("")),
                    check.place());
        }
    }
}
