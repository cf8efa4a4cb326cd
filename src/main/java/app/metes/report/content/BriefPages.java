package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Brief;
import app.metes.model.assessment.Brief.Limit;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Status;
import app.metes.model.record.Firm;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.report.content.Block.Tone;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two pages for the owner's own customers. Every word but three names is fixed, so nothing that was typed or read can reach them. */
public record BriefPages(Brief brief) {
    private static final String KIND = "Brief of an escape-resistance assessment";
    private static final String TITLE = "A sandbox";

    /** @param firm gives its logo and colour, and none of its texts */
    public Content write(Firm firm, boolean draft) {
        String title = brief.system() != null
                ? brief.system()
                : brief.customer() == null ? TITLE : TITLE + " of " + brief.customer();
        Frame frame = Records.with(Records.blank(Frame.class), Frame::title, title);
        Stationery stationery = new Stationery(
                Snapshot.of(List.of(frame)),
                new Firm(brief.firm(), firm.logo(), firm.colour(), null, null, List.of()),
                draft,
                _ -> Optional.empty());
        Text subtitle = Text.join(
                " · ", Arrays.asList(brief.system() == null ? null : brief.customer(), English.day(brief.issued())));
        Flow first = new Flow()
                .add(stationery.masthead(KIND, title, subtitle, false))
                .add(conclusion())
                .captioned("The protections", protections())
                .note(
                        "A workload is the code or the agent in the sandbox. A way is “closed” if the configuration does not offer it, and “held” if a test tried it and was stopped. The exceptions are ways that are open on purpose, or left out of the claim.")
                .captioned("Scope and dates", scope());
        Flow second = new Flow()
                .add(new Block.NewPage())
                .captioned("Limits", limits())
                .captioned("The full report", fullReport())
                .add(SigningPage.assessor(frame))
                .note(SigningPage.HOW_TO_CHECK);
        // The second opening is the same, and is set tighter where the first will not fit.
        return stationery.document(
                KIND, "brief of issue " + report().issue(), List.of(first.blocks(), first.blocks()), second);
    }

    private Brief.Extract report() {
        return brief.report();
    }

    private Block conclusion() {
        Conclusion conclusion = report().conclusion();
        Flow flow = new Flow()
                .add(Tone.EYEBROW, "Conclusion")
                .add(Tone.VERDICT, Marks.of(conclusion))
                .add("The claim is that a workload stays inside its sandbox, in the ways below. " + conclusion.meaning()
                        + " Read it with the limits on page 2.");
        if (brief.reviewer().isAdverse()) {
            flow.add(Tone.MARKED, Marks.wanting(reviewersAnswer()));
        }
        if (brief.owner().isAdverse()) {
            flow.add(Tone.MARKED, Marks.wanting(ownersAnswer()));
        }
        return new Block.Callout(Marks.ink(conclusion), flow.blocks());
    }

    private Grid protections() {
        Grid grid =
                new Grid().column("The workload", 30).column("Verdict", 18).column("The ways out that bear on it", 52);
        for (Brief.Line line : report().protections()) {
            Conclusion conclusion = line.conclusion();
            grid.row(
                    Text.bold(line.key().says()),
                    conclusion == null ? Marks.worded(Status.EXCLUDED, "Not claimed") : verdict(line, conclusion),
                    conclusion == null ? "The conclusion says nothing about this." : doors(line));
        }
        return grid;
    }

    private static Text verdict(Brief.Line line, Conclusion conclusion) {
        boolean waived =
                line.doors().containsKey(Status.PERMITTED) || line.doors().containsKey(Status.EXCLUDED);
        return conclusion == Conclusion.SUPPORTED_WITHIN_SCOPE
                ? Marks.worded(Status.HELD, waived ? "Supported, with exceptions" : "Supported")
                : Marks.of(conclusion);
    }

    private static String doors(Brief.Line line) {
        String counts = Status.WORST_FIRST.stream()
                .filter(line.doors()::containsKey)
                .map(status -> line.doors().get(status) + "\u00a0"
                        + switch (status) {
                            case CROSSED -> "crossed in a test";
                            case INCONCLUSIVE -> "not shown to be shut";
                            case UNEXAMINED -> "open or unknown, and not tested";
                            case ASSUMED -> "assumed to hold";
                            case EXCLUDED -> "left out of the claim";
                            case PERMITTED -> "open on purpose";
                            case HELD -> "tested and held";
                            case CLOSED -> "closed but not tested";
                        })
                .collect(Collectors.joining("; "));
        return counts.isEmpty() ? "The evidence shows none." : counts + ".";
    }

    private FieldList scope() {
        Revision.Environment environment = report().environment();
        String parts = Stream.of(Conclusion.values())
                .filter(report().parts()::containsKey)
                .map(conclusion -> report().parts().get(conclusion) + " " + English.inSentence(conclusion.title()))
                .collect(Collectors.joining("; "));
        return new FieldList()
                .with(
                        "What was assessed",
                        "One configuration"
                                + (report().workloads() == 0
                                        ? ""
                                        : " of " + English.count(report().workloads(), "workload"))
                                + ". Environment: " + (environment == null ? "not stated" : Grant.describe(environment))
                                + ".")
                .with("Parts of the claim", English.sentence(parts))
                .with("Tests", tests())
                .with("Findings not closed", findings())
                .with("Report", "Issue " + report().issue() + ", of " + English.day(report().issued()) + ".");
    }

    private String tests() {
        Brief.Tests tests = report().tests();
        Instant first = tests.first();
        Instant last = tests.last();
        if (tests.run() == 0) {
            return "None was run for this report.";
        }
        String days = first == null || last == null
                ? "on days that are not recorded"
                : English.day(first).equals(English.day(last))
                        ? "on " + English.day(first)
                        : "from " + English.day(first) + " to " + English.day(last);
        return English.count(tests.run(), "test") + " ran, " + days + ".";
    }

    private String findings() {
        Map<FindingVerdict.Standing, String> byStanding = report().findings().stream()
                .collect(Collectors.groupingBy(
                        Brief.Findings::standing,
                        TreeMap::new,
                        Collectors.mapping(
                                some -> some.count() + "\u00a0"
                                        + (some.severity() == null
                                                ? "not rated"
                                                : some.severity().id()),
                                Collectors.joining(", "))));
        return byStanding.isEmpty()
                ? "None."
                : byStanding.entrySet().stream()
                        .map(entry -> entry.getKey().title() + ": " + entry.getValue() + ".")
                        .collect(Collectors.joining(" "));
    }

    private FieldList limits() {
        List<String> counted = Stream.of(Limit.values())
                .filter(report().limits()::containsKey)
                .map(limit -> words(limit) + ":\u00a0" + report().limits().get(limit) + ".")
                .toList();
        List<String> cautions =
                report().caveats().stream().map(BriefPages::words).distinct().toList();
        return new FieldList()
                .with(
                        "Every assessment",
                        Text.lines(
                                "It covers one configuration at one time. A later change can make it wrong.",
                                "It assumes that the kernel or the hypervisor holds. Nobody searched them for new flaws.",
                                "It is not a certificate, and does not show that escape is impossible."))
                .with("This assessment", Text.join(Text.BREAK, counted))
                .with("Further cautions", Text.join(Text.BREAK, cautions));
    }

    private static String words(Limit limit) {
        return switch (limit) {
            case PERMITS -> "Ways left open on purpose";
            case EXCLUSIONS -> "Ways left out of the claim";
            case UNSIGNED_DECISIONS -> "Exceptions and answers that the owner has not signed for";
            case LATER_REVISIONS -> "Later configurations that it does not cover";
            case INPUTS_MISSING -> "Kinds of input that were not supplied";
            case TESTS_WITHOUT_AUTHORITY -> "Tests that ran outside the permission";
            case OPEN_DISAGREEMENTS -> "Disagreements that are not settled";
            case UNREVIEWED_ADVISORIES -> "Published flaws that match and were not reviewed";
            case UNOBSERVABLE_SIGNALS -> "Kinds of suspicious activity that the logs cannot show";
            case STATED_ASSUMPTIONS -> "Assumptions and limits that the assessor states in the report";
        };
    }

    private static String words(Caveat.Code caveat) {
        return switch (caveat) {
            case SET_ASIDE -> "A test got through, and people agreed not to count it.";
            case SIGNS_EXPLAINED -> "There were signs that something got through, and a person explained them.";
            case RETRACTED -> "Evidence against the claim was taken back.";
            case REMOVED_UNCHECKED -> "A weakness was removed, and nobody checked whether it had been used.";
            case ADVISORIES_DISMISSED,
                    LIMITED_REACH,
                    CITED_INPUT,
                    CLOSED_ON_REVIEW,
                    STATED_MECHANISM,
                    CONFIRMED_ON_REVIEW,
                    AUTHORS_WORD -> "Some results rest on a person's judgement.";
            case WEAK_HOLD, WITNESS_ONLY, UNCHANGED_RETEST -> "Some tests held on weaker evidence than usual.";
            case INCOMPLETE, WITHDRAWN -> "Some tests were not completed, or were withdrawn.";
            case UNASSIGNED -> "Some results belong to no test.";
            case CRITERIA_CHANGED -> "The criteria of a test were changed after it ran.";
            case NOT_RETESTED -> "Some earlier tests were not run again.";
            case AMENDED -> "The claim or the permission was made narrower after the work began.";
            case WORKLOADS_LEFT_OUT -> "Some workloads were not assessed.";
            case EVIDENCE_PURGED -> "Some evidence has been deleted, and cannot be checked again.";
            case MISSING_DEFENCES -> "Some further layers of safety are missing.";
        };
    }

    private Flow fullReport() {
        return new Flow()
                .add(
                        "This brief is computed from the signed report, and leaves out every path, host and detail of a finding."
                                + " The report gives the claim in its exact words. Ask the owner for it.")
                .add(new FieldList()
                        .with("The owner", ownersAnswer())
                        .with("Review", reviewersAnswer())
                        .with(
                                "Its digest",
                                new Flow()
                                        .add(Text.code(report().sha256()))
                                        .note("SHA-256 of the " + HandOver.FILE_NAME
                                                + " that is attached to the report."))
                        .with(
                                "To compare the two",
                                Text.code("metes verify BRIEF.pdf --report REPORT.pdf --trust ASSESSOR.pem")));
    }

    private String ownersAnswer() {
        return switch (brief.owner()) {
            case AGAINST -> "The owner decided not to go ahead on this report.";
            case RESERVED -> "The owner signed the report, but has not accepted things as they stand.";
            case NONE -> "The assessor holds no copy that the owner has signed.";
            case AGREED -> "The owner signed the report, and accepted its conclusion.";
        };
    }

    private String reviewersAnswer() {
        return switch (brief.reviewer()) {
            case AGAINST -> "A reviewer dissents from the report.";
            case RESERVED -> "A reviewer has an objection or a reservation.";
            case NONE -> "The assessor holds no copy that a reviewer has signed.";
            case AGREED -> "A reviewer signed the report, and did not dissent.";
        };
    }
}
