package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Authority;
import app.metes.model.record.Frame;
import app.metes.model.record.Section;
import app.metes.model.record.ThreatModel;
import app.metes.report.content.Block.Tone;
import java.util.Arrays;
import java.util.List;

/** What was asked, of what, by whom and with whose permission. */
record ScopeChapter(ReportData report) {
    Flow write() {
        Frame frame = report.frame();
        ThreatModel threat = report.records().threatModel();
        List<Authority> authorities = report.records().all(Authority.class);
        List<Key> earlier = authorities.stream()
                .filter(one -> !isPrinted(one))
                .map(Authority::key)
                .toList();
        List<Key> outside = new OwnersWord(report).outsideTheLetters();
        return new Flow()
                .add(new FieldList()
                        .with("Engagement", Text.join(" · ", Arrays.asList(frame.title(), frame.customer())))
                        .asked("Workflow", Markdown.blocks(frame.workflow()))
                        .asked("Claim", frame.claim())
                        .asked("Decision", frame.decision())
                        .asked("Who decides", frame.owner())
                        .with(
                                "The assessor's advice",
                                PageOne.shortensRecommendation(frame) ? null : Markdown.blocks(frame.recommendation()))
                        .asked("Cost of a mistake", Markdown.blocks(frame.consequence()))
                        .asked("Prompted by", Markdown.blocks(frame.trigger()))
                        .asked("How it could fail", Markdown.blocks(frame.hypothesis()))
                        .asked("What would show it", Markdown.blocks(frame.distinguishingEvidence()))
                        .asked("Boundary", Markdown.blocks(frame.boundary()))
                        .asked("Runtime owner", frame.runtimeOwner())
                        .asked("Assumptions", frame.assumptions())
                        .asked("The attacker starts with", Markdown.blocks(threat.startingInfluence()))
                        .asked("What must be protected", Markdown.blocks(threat.protectedEffect()))
                        .asked("When to stop", Markdown.blocks(threat.stoppingRule()))
                        .asked(
                                "Assessors",
                                Text.join(" · ", Arrays.asList(String.join(", ", frame.assessors()), frame.firm())))
                        .asked("Their limits", Markdown.blocks(frame.limits()))
                        .with("Reviewer", frame.reviewer())
                        .asked("Handling marking", frame.marking())
                        .asked("Evidence is kept until", EvidenceCitations.day(frame.retainUntil()))
                        .folded())
                .captioned(
                        "Taken out of the claim after evidence was imported",
                        Grant.amendments(
                                frame.amendments(),
                                amendment -> Term.parse(Protection.class, amendment.removes())
                                        .map(Protection::says)
                                        .orElse(amendment.removes())))
                .section("Permission to test")
                .lead(
                        authorities.isEmpty()
                                ? "No permission to test was given. The assessment rests on configuration and existing evidence."
                                : "An authority covers only what it lists. An exposed interface outside it was not tested.")
                .add(
                        outside.isEmpty()
                                ? null
                                : Text.all(
                                        Marks.wanting("Outside the signed letter:"),
                                        " ",
                                        report.links().keys(Section.CASES, outside),
                                        ". No signed letter describes these tests for this revision and for the times at which they ran."))
                .add(authorities.stream()
                        .filter(this::isPrinted)
                        .map(this::authority)
                        .toList())
                .note(
                        earlier.isEmpty()
                                ? ""
                                : "Other revisions were covered by authority " + English.list(earlier) + ".");
    }

    /** The report leaves out one that has no bearing on this revision. */
    private boolean isPrinted(Authority authority) {
        return report.full()
                || authority.revisions().isEmpty()
                || authority.covers(report.records(), report.assessment().revision())
                || !authority.amendments().isEmpty();
    }

    private Flow authority(Authority authority) {
        Grant grant = new Grant(report.records(), authority);
        FieldList form = new FieldList()
                .with("Signature", signature(authority))
                .with(grant.terms())
                .asked("Interfaces", report.links().interfaces(authority.interfaces(), 40))
                .asked("Tests", report.links().keys(Section.CASES, authority.cases()));
        report.grounds().cite(form, authority.cites());
        return new Flow()
                .entry(authority, "Granted by " + English.or(authority.grantedBy(), "a person not named"))
                .add(form.folded())
                .captioned("First granted, and taken out after testing began", grant.amendments());
    }

    private Object signature(Authority authority) {
        List<Flow> letters = report.handOver().letters().stream()
                .filter(letter -> letter.authority().equals(authority.key()))
                .map(this::letter)
                .toList();
        return letters.isEmpty()
                ? Text.all(
                        Marks.worded(Status.UNEXAMINED, "Typed name only."),
                        " The assessor recorded this permission. No digitally signed letter is on file.")
                : letters;
    }

    private Flow letter(SignedLetter letter) {
        Text file = report.grounds().whole(letter.evidence());
        return new Flow()
                .add(Text.all(
                        letter.current()
                                ? Marks.worded(Status.HELD, "Signed")
                                : Marks.wanting(
                                        letter.selfSigned()
                                                ? "Signed, but not with a key of the owner's,"
                                                : "Signed, but for less than is recorded here,"),
                        " by " + letter.signer()
                                + (letter.signedAt() == null ? "" : " on " + English.day(letter.signedAt())) + ". ",
                        file))
                .bullets(letter.differences())
                .note(
                        "The signature is intact. To know that the key is the owner's, compare its fingerprint with theirs:")
                .add(Tone.DIGEST, letter.fingerprint());
    }
}
