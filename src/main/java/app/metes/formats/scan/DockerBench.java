package app.metes.formats.scan;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.English;
import app.metes.text.Node;
import java.util.List;

/** Docker Bench for Security's JSON. Checks that warn, or that list items to look at, are leads. */
public final class DockerBench extends Format {
    public DockerBench() {
        super(FormatDescriptor.json("docker-bench", "Docker Bench report")
                .about("The JSON log of `docker-bench-security.sh`", "A lead for each check that warns or lists items.")
                .byPath("dockerbenchsecurity"));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var leads = new Leads(name(), reading);
        Leads.reports(document).stream()
                .flatMap(report -> report.get("tests").items().stream())
                .flatMap(section -> section.get("results").items().stream())
                .forEach(check -> readCheck(check, leads));
    }

    private static void readCheck(Node check, Leads leads) {
        leads.reading().record();
        String result = check.get("result").textOr("");
        List<String> items = check.get("items").texts();
        if (result.equalsIgnoreCase("WARN") || (!result.equalsIgnoreCase("PASS") && !items.isEmpty())) {
            leads.add(
                    check.get("id").textOr(""),
                    check.get("desc").textOr(""),
                    result,
                    English.list(items),
                    Leads.lines(
                            check.get("remediation").textOr(""),
                            check.get("details").textOr("")),
                    check.place());
        }
    }
}
