package app.metes.workbench.bundle;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Brief;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.workbench.handover.BriefedReport;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What a check of a brief adds to that of any PDF: which report it names, and whether it says what that report does. */
final class BriefExamination {
    private BriefExamination() {}

    static String describe(Brief brief) {
        return "It is a brief of issue " + brief.report().issue() + ", of "
                + English.day(brief.report().issued()) + ". That report's assessment has the SHA-256 "
                + brief.report().sha256() + ".";
    }

    /** The brief's own check, with the report's signatures and each way in which the two differ. */
    static PdfCheck against(Path report, Brief brief, PdfCheck own, Trust trust) {
        byte[] pdf = PdfFiles.read(report);
        String name = report.toString();
        PdfCheck full = PdfVerifier.verify(pdf, trust);
        List<String> problems = full.state().intact()
                ? differences(brief, BriefedReport.of(pdf, name, full.signatures()), name)
                : List.of(name + " is " + full.state().id() + ", so the brief cannot be compared with it.");
        List<SignatureCheck> signatures = Stream.concat(own.signatures().stream(), full.signatures().stream())
                .toList();
        SealState state = !problems.isEmpty()
                ? SealState.INCONSISTENT
                : own.state() == SealState.TRUSTED ? full.state() : own.state();
        return new PdfCheck(
                state, signatures, own.awaiting(), problems, own.added(), own.compared(), own.conclusion(), null);
    }

    private static List<String> differences(Brief brief, BriefedReport report, String name) {
        if (!report.sha256().equals(brief.report().sha256())) {
            return List.of("It was made from another report than " + name + ".");
        }
        Brief.Extract own = report.extract();
        List<String> differences = new ArrayList<>();
        for (RecordComponent part : Records.components(Brief.Extract.class)) {
            if (!Objects.equals(Records.valueOf(part, own), Records.valueOf(part, brief.report()))) {
                differences.add("It differs from " + name + " in its " + part.getName() + ".");
            }
        }
        String customer =
                English.or(report.signed().records().frame().customer(), "").strip();
        if (brief.customer() != null && !brief.customer().equals(customer)) {
            differences.add("It names another customer than " + name + ".");
        }
        if (hides(brief.owner(), report.owner())) {
            differences.add("It does not show the decision with which the owner signed " + name + ".");
        }
        if (hides(brief.reviewer(), report.reviewer(List.of()))) {
            differences.add("It does not show the reviewer's dissent or reservation in " + name + ".");
        }
        return differences;
    }

    /** A copy of the report may lack a countersignature that another has, so only an adverse one can contradict. */
    private static boolean hides(Brief.Answer shown, Brief.Answer signed) {
        return signed.isAdverse() && signed.compareTo(shown) < 0;
    }
}
