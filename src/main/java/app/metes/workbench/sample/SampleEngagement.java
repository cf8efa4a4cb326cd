package app.metes.workbench.sample;

import app.metes.model.Term;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The fictional engagements that ship with Metes, as text sources. */
public enum SampleEngagement implements Term {
    CODING_WORKER("Coding worker", "A crossing, a retest, and a Docker socket that nobody examined."),
    CLUSTER_AGENT("Agents on Kubernetes", "Eight workloads, a builder that controls its node, and two ways to fix it."),
    CODING_AGENT("Coding agent", "An agent's settings, its transcript, a firewall and a host log."),
    MICROVM_RUNNER("MicroVM job runner", "A claim that passes, on three tests and no exclusion.");

    private final String title;
    private final String summary;

    SampleEngagement(String title, String summary) {
        this.title = title;
        this.summary = summary;
    }

    @Override
    public String title() {
        return title;
    }

    public String summary() {
        return summary;
    }

    byte[] read(String file) {
        String name = "/sample-engagements/" + id() + "/" + file;
        try (InputStream in = Objects.requireNonNull(SampleEngagement.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
