package app.metes.cli;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.ReviewShare;
import app.metes.plan.Json;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.assess.Recall;
import app.metes.workbench.handover.ReadReviews;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "status",
        description = "Print the assessment. Exits 0 whatever the conclusion.",
        footer = {"", "Example:", "  metes status worker.metes --json"})
final class StatusCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Option(names = "--json", description = "Print all of it as JSON, with every reason.")
    private boolean json;

    private record Whole(
            @JsonUnwrapped Assessment assessment,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<ReviewShare> reviews) {}

    @Override
    public void run() {
        engagement
                .with(Engagement::openToShow, (open, revision) -> {
                    Recall recall = new Recall(open);
                    Assessed assessed = recall.assessed(revision, terminal.progress());
                    List<ReviewShare> reviews = recall.reviews(revision, () -> new ReadReviews(open).run(assessed));
                    return json
                            ? List.of(Json.pretty(new Whole(assessed.assessment(), reviews)))
                            : new StatusText(assessed).lines(reviews);
                })
                .forEach(terminal::print);
    }
}
