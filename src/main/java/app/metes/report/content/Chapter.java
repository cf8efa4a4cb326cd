package app.metes.report.content;

/** The chapters, which every assessment has under the same numbers. */
enum Chapter {
    CONCLUSION("Grounds for the conclusion"),
    FRAME("Frame and authority"),
    INPUTS("Inputs and provenance"),
    BOUNDARY("Boundary and interfaces"),
    CASES("Tested conditions"),
    SIGNALS("Signals and controls"),
    FINDINGS("Findings and actions"),
    OPTIONS("Options"),
    DISAGREEMENTS("Disagreements"),
    DEPENDENCIES("Unresolved dependencies"),
    RATIONALE("Case rationale and fixtures"),
    EVIDENCE("Evidence register"),
    SIGNATURES("Signatures");

    private final String title;

    Chapter(String title) {
        this.title = title;
    }

    Block.Heading heading() {
        return new Block.Heading(1, number(), title, anchor());
    }

    Flow start() {
        return new Flow().add(heading());
    }

    /** Such as "section 4". */
    Text pointer() {
        return Text.of("section\u00a0" + number()).linkedTo(anchor());
    }

    private String number() {
        return String.valueOf(ordinal() + 1);
    }

    private String anchor() {
        return "chapter_" + number();
    }
}
