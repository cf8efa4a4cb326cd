package app.metes.report.content;

/** The system that was examined, when, and with how much work. */
record TestedSection(ReportData report) {
    Text inBrief(PageOneBudget budget) {
        return Text.of(report.tally().sentences());
    }

    Flow write() {
        return new Flow();
    }
}
