package app.metes.cli;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.workbench.assess.Explanation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** One step of the argument as text, and how to take the next: from a protection to its doors, to a case, and to the bytes. */
final class WhyText {
    private static final String UNDER_A_REASON = "           ";
    static final int MOST_QUOTED = 3;
    private static final int LONGEST_QUOTE = 160;

    private final Assessment assessment;
    private final Explanation explanation;
    private final Function<Reference, List<String>> evidence;
    private final UnaryOperator<String> command;
    private final List<String> lines = new ArrayList<>();
    private final Set<Reference> quoted = new HashSet<>();

    /**
     * @param evidence gives the lines at a place, masked
     * @param command gives the command that explains a key
     */
    WhyText(
            Assessment assessment,
            Explanation explanation,
            Function<Reference, List<String>> evidence,
            UnaryOperator<String> command) {
        this.assessment = assessment;
        this.explanation = explanation;
        this.evidence = evidence;
        this.command = command;
    }

    List<String> lines() {
        String key = explanation.key();
        Optional<ProtectionVerdict> protection = assessment.protections().stream()
                .filter(one -> one.key().id().equals(key))
                .findFirst();
        Optional<CaseVerdict> tested = assessment.cases().stream()
                .filter(one -> one.key().text().equals(key) && protection.isEmpty())
                .findFirst();
        Optional<InterfaceVerdict> door = assessment.interfaces().stream()
                .filter(one -> one.key().toString().equals(key) && tested.isEmpty())
                .findFirst();
        lines.add(key + ": " + tested.map(StatusText::result).orElse(explanation.verdict()));
        say("", explanation.title());
        lines.add("");
        door.ifPresent(this::role);
        say("Rule     ", explanation.why().rule());
        // A protection's doors follow as a table.
        explanation.why().reasons().stream()
                .filter(reason -> protection.isEmpty()
                        || reason.code() == Reason.Code.OBSTACLE
                        || !isAbout(Section.INTERFACES, reason))
                .forEach(reason -> reason(reason, door.isPresent() || tested.isPresent()));
        List<InterfaceVerdict> doors = protection.map(this::doorsOf).orElse(List.of());
        if (!doors.isEmpty()) {
            lines.addAll(List.of("", "Doors"));
            lines.addAll(Layout.table(doors.stream()
                    .map(one -> List.of(one.key().toString(), one.status().id(), because(one)))
                    .toList()));
        }
        String wouldChange = explanation.why().wouldChange();
        if (wouldChange != null) {
            lines.add("");
            say("What would change it: ", wouldChange);
        }
        if (key.equals("conclusion")) {
            assessment.protections().stream()
                    .filter(ProtectionVerdict::claimed)
                    .min(Comparator.comparing(ProtectionVerdict::conclusion))
                    .ifPresent(worst -> next(
                            "For a protection's doors, give its key ("
                                    + English.list(assessment.protections().stream()
                                            .map(one -> one.key().id())
                                            .toList())
                                    + "):",
                            worst.key().id()));
        }
        doors.stream()
                .findFirst()
                .ifPresent(first -> next("For a door's mechanism, test and evidence, give its key:", first.key()));
        door.flatMap(one -> one.cases().stream().findFirst())
                .ifPresent(first -> next("For all the evidence of a test, give its key:", first));
        return lines;
    }

    private void role(InterfaceVerdict door) {
        List<String> protections = assessment.protections().stream()
                .filter(one -> one.doors().contains(door.key()))
                .map(one -> one.key().id() + (one.claimed() ? "" : " (not claimed)"))
                .toList();
        say(
                "Role     ",
                door.role().title() + (protections.isEmpty() ? "" : " of " + English.list(protections)) + ". "
                        + door.role().meaning());
        Mechanism mechanism = door.mechanism();
        if (mechanism != null) {
            say("Shut by  ", mechanism.id() + ": " + mechanism.because() + ".");
        }
    }

    /** What stands in the way, then what was tested, then what is open on purpose, then what is closed. */
    private List<InterfaceVerdict> doorsOf(ProtectionVerdict protection) {
        Set<Object> keys = Set.copyOf(protection.doors());
        return assessment.interfaces().stream()
                .filter(one -> keys.contains(one.key()))
                .sorted(Comparator.comparing((InterfaceVerdict one) -> !one.blocking())
                        .thenComparing(one -> one.status() != Status.HELD)
                        .thenComparing(one -> one.status() == Status.CLOSED))
                .toList();
    }

    private String because(InterfaceVerdict door) {
        Mechanism mechanism = door.mechanism();
        return door.status() == Status.CLOSED && !door.blocking() && !door.closedOnReview() && mechanism != null
                ? mechanism.because()
                : StatusText.summary(door, assessment);
    }

    private static boolean isAbout(Section section, Reason reason) {
        Subject about = reason.about();
        return about != null && about.section() == section;
    }

    private void reason(Reason reason, boolean quote) {
        say(
                switch (reason.stance()) {
                    case SUPPORTING -> "Because  ";
                    case CONTRARY -> "Against  ";
                    case CAUTION -> "Caution  ";
                    case NOTE -> "Note     ";
                },
                reason.text());
        Reference reference = Optional.ofNullable(reason.reference())
                .or(() -> quote ? firstOfItsCase(reason) : Optional.empty())
                .orElse(null);
        if (reference == null) {
            return;
        }
        String pointer = reference.place().path();
        lines.add(UNDER_A_REASON
                + reference.describe()
                + (pointer == null || pointer.isEmpty() ? "" : " (" + pointer + ")"));
        if (quote && quoted.add(reference)) {
            List<String> text = evidence.apply(reference);
            text.stream()
                    .limit(MOST_QUOTED)
                    .forEach(line -> lines.add(UNDER_A_REASON + "| " + English.clip(line.strip(), LONGEST_QUOTE)));
            if (text.size() > MOST_QUOTED) {
                lines.add(UNDER_A_REASON + "| …");
            }
        }
    }

    /** A door names a case that did not confirm its mechanism without the case's evidence. */
    private Optional<Reference> firstOfItsCase(Reason reason) {
        return assessment.cases().stream()
                .filter(one -> reason.code() == null
                        && Subject.of(Section.CASES, one.key()).equals(reason.about())
                        && !one.key().text().equals(explanation.key()))
                .flatMap(one -> one.why().reasons().stream())
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .findFirst();
    }

    private void next(String how, Object key) {
        lines.addAll(List.of("", how, "  " + command.apply(key.toString())));
    }

    private void say(String lead, String text) {
        lines.addAll(Layout.wrap(lead, text));
    }
}
