package app.metes.formats.advisory;

import app.metes.model.fact.Advisory;
import java.time.LocalDate;
import java.util.List;

/** Moved to the package guide. */
public final class KnownAdvisories {
    public static final LocalDate DATED = app.metes.guide.KnownAdvisories.DATED;
    public static final List<Advisory> LIST = app.metes.guide.KnownAdvisories.about(List.of(
            "runc",
            "crun",
            "containerd",
            "cri-o",
            "docker",
            "buildkit",
            "nvidia-container-toolkit",
            "firecracker",
            "kata",
            "kernel"));

    private KnownAdvisories() {}
}
