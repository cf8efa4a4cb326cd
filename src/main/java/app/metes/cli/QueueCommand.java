package app.metes.cli;

import app.metes.seal.key.Trust;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.review.ReviewBoard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "queue",
        description = "Print the review queue, with every mark, comment and answer.",
        footer = {"", "Example:", "  metes queue review.metes"})
final class QueueCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Option(names = "--json", description = "Print all of it as JSON, with each item's reasons and evidence.")
    private boolean json;

    @Override
    public void run() {
        engagement.with((open, revision) -> {
            ReviewBoard board = ReviewBoard.of(open, new Assess(open).run(revision, terminal.progress()), Trust.NOBODY);
            if (json) {
                terminal.json(board);
            } else {
                new QueueText(board, open.isUnderReview()).lines().forEach(terminal::print);
            }
            return board;
        });
    }
}
