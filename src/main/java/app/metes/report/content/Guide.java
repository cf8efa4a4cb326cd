package app.metes.report.content;

import app.metes.model.assessment.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The contents, and the few words that a reader needs to know. */
final class Guide {
    private Guide() {}

    static Flow write(List<Block> chapters) {
        List<Block.ContentsEntry> entries = new ArrayList<>();
        for (Block.Heading heading : Block.headingsIn(chapters)) {
            if (heading.level() == 1) {
                entries.add(new Block.ContentsEntry(heading, new ArrayList<>()));
            } else if (heading.level() == 2) {
                entries.getLast().sections().add(heading);
            }
        }
        FieldList statuses = new FieldList();
        Stream.of(
                        Status.CROSSED,
                        Status.HELD,
                        Status.INCONCLUSIVE,
                        Status.CLOSED,
                        Status.UNEXAMINED,
                        Status.ASSUMED,
                        Status.EXCLUDED,
                        Status.PERMITTED)
                .forEach(status -> statuses.with(Marks.of(status), meaning(status)));
        return new Flow()
                .add(new Block.Heading(1, "", "Contents", "contents"))
                .add(new Block.Contents(List.copyOf(entries)))
                .add(new Block.Together(new Flow()
                        .add(Block.Tone.CAPTION, "How to read this assessment")
                        .note(
                                "An interface is a way from the workload to something beyond its task. A case tries one interface with a harmless marker. "
                                        + "Verdicts are computed from the evidence, and numbers in square brackets lead to the evidence register. "
                                        + "The assessment says what was examined; it never says that escape is impossible.")
                        .add(statuses)
                        .blocks()))
                .add(new Block.NewPage());
    }

    private static String meaning(Status status) {
        return switch (status) {
            case CROSSED -> "A case reached a protected resource through it.";
            case HELD -> "It has cases, and evidence from outside the sandbox shows that all of them held.";
            case INCONCLUSIVE -> "It has a case that is incomplete. An incomplete case is never a pass.";
            case CLOSED -> "Absent, by configuration review. That is a reading of settings, not a test.";
            case UNEXAMINED -> "Nothing here says whether it holds.";
            case ASSUMED -> "A kernel or hypervisor that is taken to hold.";
            case EXCLUDED -> "The owner narrowed the claim to leave it out.";
            case PERMITTED -> "Exposed by design.";
        };
    }
}
