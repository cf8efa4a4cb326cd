package app.metes.model.assessment;

/** The conclusion for one assessed workload. The revision's is the worst of them. */
public record WorkloadVerdict(String name, Conclusion conclusion) {}
