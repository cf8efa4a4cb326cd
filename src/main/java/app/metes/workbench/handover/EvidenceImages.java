package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.record.Evidence;
import app.metes.workbench.Engagement;
import app.metes.workbench.evidence.ReadEvidence;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;

/** Gives a report the bytes of the logo and of cited screenshots. */
record EvidenceImages(Engagement engagement) implements Function<Evidence, Optional<byte[]>> {
    private static final int LARGEST = 32 << 20;

    @Override
    public Optional<byte[]> apply(Evidence item) {
        if (item.size() > LARGEST || !engagement.file().evidence().has(item.sha256())) {
            return Optional.empty();
        }
        try (InputStream in = new ReadEvidence(engagement).open(item)) {
            return Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw BadInput.of(engagement.path(), e);
        }
    }
}
