package app.metes.model.assessment;

import app.metes.model.English;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * What was tested, as the host's evidence names it. A null is {@link #NOT_RECORDED}. A pod has one for each of its images.
 *
 * @param host several are joined by "or", where the files name several and do not say which ran this workload
 * @param digest of the image, such as {@code sha256:…}; the image's id where the engine reports no other
 * @param runtime such as "Podman 4.3.1, crun 1.8.1"
 * @param collected when the run kit last read the configuration, by the host's clock
 */
public record TestedSystem(
        @Nullable String workload,
        @Nullable String host,
        @Nullable String image,
        @Nullable String digest,
        @Nullable String runtime,
        @Nullable Instant collected) {

    public static final String NOT_RECORDED = "not recorded";

    /** Each part under its label, in the order in which people read them. */
    public SequencedMap<String, String> described() {
        SequencedMap<String, String> parts = new LinkedHashMap<>();
        parts.put("Workload", English.or(workload, NOT_RECORDED));
        parts.put("Host", English.or(host, NOT_RECORDED));
        parts.put("Image", English.or(image, NOT_RECORDED));
        parts.put("Digest", English.or(digest, NOT_RECORDED));
        parts.put("Runtime", English.or(runtime, NOT_RECORDED));
        parts.put("Collected", collected == null ? NOT_RECORDED : English.time(collected));
        return parts;
    }
}
