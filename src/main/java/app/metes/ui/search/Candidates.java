package app.metes.ui.search;

import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Keyed;
import app.metes.model.record.Policy;
import app.metes.model.record.Snapshot;
import app.metes.model.record.ThreatModel;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.kordamp.ikonli.feather.Feather;

/** The records, interfaces and actions that a search can find, each with its text in lower case. */
final class Candidates {
    private static final int MOST = 40;

    private record Candidate(Result result, String key, String name, String everything) {}

    private final List<Candidate> all = new ArrayList<>();
    private final List<Result> actions = new ArrayList<>();

    /** Reads every record, so it is made off the JavaFX thread. */
    Candidates(Workspace workspace, Snapshot snapshot, List<InterfaceVerdict> interfaces, List<Command> commands) {
        for (Command command : commands) {
            actions.add(new Result(Feather.COMMAND, command.label(), "Action", command.run()));
            add(actions.getLast(), "", "");
        }
        for (InterfaceVerdict verdict : interfaces) {
            Subject subject = Subject.of(verdict.key());
            add(
                    new Result(
                            ScreenId.SURFACE.icon(),
                            verdict.title(),
                            "Interface · " + verdict.status().id(),
                            () -> workspace.show(subject)),
                    subject.label(),
                    String.join(" ", texts(snapshot.noteOn(verdict.key()))));
        }
        for (Entry entry : snapshot.entries()) {
            if (!(entry instanceof InterfaceNote)) {
                List<String> texts = texts(entry);
                String noun = entry.section().noun();
                Result result = new Result(
                        ScreenId.of(entry.section()).icon(),
                        workspace.mask(name(entry, texts)),
                        noun.substring(0, 1).toUpperCase(Locale.ROOT) + noun.substring(1),
                        () -> workspace.show(Subject.of(entry)));
                add(result, entry.label(), String.join(" ", texts));
            }
        }
    }

    /** Those that hold every word: an exact key first, then by name, then by any of their text. */
    List<Result> matching(String query) {
        String wanted = lower(query.strip());
        if (wanted.isEmpty()) {
            return actions;
        }
        List<String> words = List.of(wanted.split("\\s+", -1));
        return all.stream()
                .filter(candidate -> words.stream().allMatch(candidate.everything()::contains))
                .sorted(Comparator.comparing(
                                (Candidate candidate) -> !candidate.key().equals(wanted))
                        .thenComparing(candidate -> !words.stream().allMatch(candidate.name()::contains)))
                .limit(MOST)
                .map(Candidate::result)
                .toList();
    }

    private void add(Result result, String key, String text) {
        all.add(new Candidate(
                result,
                lower(key),
                lower(result.text()),
                lower(String.join(" ", result.text(), result.kind(), key, text))));
    }

    private static String name(Entry entry, List<String> texts) {
        String first = texts.stream().flatMap(String::lines).findFirst().orElse("");
        return switch (entry) {
            case Evidence item -> item.name();
            case ControlReview review -> review.key().title();
            case Keyed keyed -> (keyed.key() + "  " + first).strip();
            case Frame _, ThreatModel _, Policy _, InterfaceNote _ ->
                first.isEmpty() ? "The " + entry.section().noun() : first;
        };
    }

    private static List<String> texts(Entry entry) {
        List<String> texts = new ArrayList<>();
        Records.mapText(entry, text -> {
            texts.add(text);
            return text;
        });
        return texts;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
