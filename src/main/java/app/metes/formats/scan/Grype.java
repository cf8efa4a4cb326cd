package app.metes.formats.scan;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.text.Node;

/** Grype's JSON. */
public final class Grype extends Format {
    public Grype() {
        super(FormatDescriptor.json("grype", "Grype report")
                .about("`grype IMAGE -o json`", "A lead for each match.")
                .byPath("matches", "vulnerability")
                .byAllKeys("matches", "distro")
                .by(sample -> sample.has("matches")
                        && sample.values("descriptor", "name").contains("grype")));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var leads = new Leads("Grype", reading);
        for (Node report : Leads.reports(document)) {
            for (Node match : report.get("matches").items()) {
                Node flaw = match.get("vulnerability");
                String id = flaw.get("id").textOr("");
                String related = match.get("relatedVulnerabilities")
                        .get(0)
                        .get("description")
                        .textOr("");
                String fixed = String.join(", ", flaw.at("fix", "versions").texts());
                reading.record();
                leads.add(
                        id,
                        id + " in " + match.at("artifact", "name"),
                        flaw.get("severity").textOr(""),
                        match.at("artifact", "name") + " " + match.at("artifact", "version"),
                        Leads.lines(flaw.get("description").textOr(related), Leads.labelled("Fixed in ", fixed)),
                        match.place());
            }
        }
    }
}
