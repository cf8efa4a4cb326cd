package app.metes.workbench;

import app.metes.model.record.Evidence;
import app.metes.store.EvidenceStore;
import java.io.ByteArrayOutputStream;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Gives a report the bytes of the logo and of cited screenshots. */
record EvidenceImages(Engagement engagement) implements Function<Evidence, Optional<byte[]>> {
    private static final int LARGEST = 32 << 20;

    @Override
    public Optional<byte[]> apply(Evidence item) {
        EvidenceStore store = engagement.file().evidence();
        if (item.size() > LARGEST || !store.has(item.sha256())) {
            return Optional.empty();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        IntStream.range(0, store.chunks(item.sha256()).size())
                .forEach(index -> bytes.writeBytes(store.read(item.sha256(), index)));
        return Optional.of(bytes.toByteArray());
    }
}
