package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the filesystem surface. */
final class FilesystemGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.WRITABLE_ROOT,
                    "The workload can replace the sandbox's own programs and settings, for any later step "
                            + "that runs there.",
                    "Try to write a marker file outside the task directory, and check from the host whether "
                            + "it changed.",
                    "Use --read-only or readOnlyRootFilesystem, with a temporary filesystem for scratch " + "files.",
                    Citable.cis("5.12")),
            GuideText.of(
                    Kind.SHARED_VOLUME,
                    "The workload can read what other tasks left, and leave files that they will trust.",
                    "Place a marker as another task would, and try to read and to change it.",
                    "Give each task its own volume and delete it afterwards. Mount shared caches read-only.",
                    Citable.restricted("Volume Types"),
                    Citable.MIXED_WORKLOADS),
            GuideText.of(
                    Kind.LINK_TRAVERSAL,
                    "A link left by the workload can make a process outside the sandbox read or overwrite a "
                            + "host file for it.",
                    "Leave a link to a marker file among the task's outputs, and see whether the marker turns"
                            + " up in what the host collects.",
                    "Collect outputs after the workload has stopped, as an unprivileged user, without "
                            + "following links.",
                    Citable.HOST_FILES));

    private FilesystemGuides() {}
}
