package app.metes.ui.overview;

import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.record.Section;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;

/** A line for each version that published advisories concern, which leads to its one review. */
final class KnownFlaws {
    private KnownFlaws() {}

    static List<Node> of(Workspace workspace, Assessment assessment) {
        Map<Key, List<LeadVerdict>> advisories = assessment.leads().stream()
                .filter(lead -> lead.origin() == LeadVerdict.Origin.ADVISORY && lead.group() != null)
                .collect(Collectors.groupingBy(lead -> Objects.requireNonNull(lead.group())));
        Set<Key> listed = new HashSet<>();
        return assessment.versions().stream()
                .filter(version ->
                        advisories.containsKey(version.advisoriesKey()) && listed.add(version.advisoriesKey()))
                .map(version -> line(workspace, version, advisories.getOrDefault(version.advisoriesKey(), List.of())))
                .toList();
    }

    private static Node line(Workspace workspace, VersionVerdict version, List<LeadVerdict> advisories) {
        long waiting = advisories.stream().filter(LeadVerdict::awaitsReview).count();
        String says = version.component() + " " + version.version() + " is named in "
                + (advisories.size() == 1 ? "1 advisory" : advisories.size() + " advisories")
                + (waiting == 0 ? ". The review is done." : ". A pass waits for your review.");
        return Buttons.onward(
                says,
                Layouts.marked(waiting == 0 ? Mark.good("Reviewed") : Mark.warning("Not reviewed"), Labels.body(says)),
                () -> workspace.show(Subject.of(Section.REVIEWS, version.advisoriesKey())));
    }
}
