package app.metes.formats.scan;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Secret;
import app.metes.secret.Variables;
import app.metes.text.Node;
import java.util.stream.Stream;

/** Trivy's JSON: its present report, the bare array of old releases, and a cluster's report. */
public final class Trivy extends Format {
    public Trivy() {
        super(FormatDescriptor.json("trivy", "Trivy report")
                .about(
                        "`trivy image --format json IMAGE`, and its other scans",
                        "A lead for each vulnerability, failed check and secret.")
                .by(sample -> sample.has("SchemaVersion") && sample.hasAny("ArtifactName", "ArtifactType", "Results"))
                .byAllKeys("Target", "Vulnerabilities")
                .byPath("Resources", "Results", "Target"));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var leads = new Leads("Trivy", reading);
        for (Node report : Leads.reports(document)) {
            Stream.concat(Stream.of(report), report.get("Resources").items().stream())
                    .flatMap(part -> part.has("Target") ? Stream.of(part) : part.get("Results").items().stream())
                    .forEach(result -> readResult(result, leads));
            for (Node variable :
                    report.at("Metadata", "ImageConfig", "config", "Env").items()) {
                String[] parts = variable.textOr("").split("=", 2);
                Variables.secretsIn(parts[0], parts.length > 1 ? parts[1] : "")
                        .forEach(secret -> reading.add(new Secret(parts[0], secret, variable.place())));
            }
        }
    }

    private static void readResult(Node result, Leads leads) {
        String target = Leads.shortened(result.get("Target").textOr(""), Leads.LONGEST_TITLE);
        for (Node flaw : result.get("Vulnerabilities").items()) {
            String detail = Leads.lines(
                    flaw.get("Description").textOr(""),
                    Leads.labelled("Fixed in ", flaw.get("FixedVersion").textOr("")),
                    "In " + target);
            add(flaw, "VulnerabilityID", flaw.get("PkgName") + " " + flaw.get("InstalledVersion"), detail, leads);
        }
        for (Node check : result.get("Misconfigurations").items()) {
            if (check.get("Status").textOr("FAIL").equals("FAIL")) {
                String line = Leads.labelled(
                        ":", check.at("CauseMetadata", "StartLine").textOr(""));
                add(
                        check,
                        "ID",
                        target + line,
                        Leads.lines(
                                check.get("Message").textOr(""),
                                check.get("Resolution").textOr("")),
                        leads);
            } else {
                leads.reading().record();
            }
        }
        // The matched text is left out: it is the secret, or the line round it.
        for (Node secret : result.get("Secrets").items()) {
            add(
                    secret,
                    "RuleID",
                    target + Leads.labelled(":", secret.get("StartLine").textOr("")),
                    "",
                    leads);
        }
    }

    private static void add(Node item, String ruleField, String subject, String detail, Leads leads) {
        leads.reading().record();
        leads.add(
                item.get(ruleField).textOr(""),
                item.get("Title").textOr(""),
                item.get("Severity").textOr(""),
                subject,
                detail,
                item.place());
    }
}
