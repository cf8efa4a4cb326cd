package app.metes.workbench.bundle;

import app.metes.model.assessment.HandOver;
import app.metes.seal.bag.Restorations;
import app.metes.secret.Masking;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ReadHistory;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The change log as a bundle carries it: enough for a reviewer's copy to merge, and none of the author's earlier drafts. */
final class BundleHistory {
    private static final String EARLIER = "[not in the bundle]";

    private BundleHistory() {}

    static byte[] of(Engagement engagement, HandOver signed, Masking masking) throws IOException {
        Set<String> current = Restorations.textsOf(engagement.snapshot());
        // A summary names what a change touched, and is all that a row of the history shows.
        new ReadHistory(engagement).run(Integer.MAX_VALUE).forEach(change -> current.add(change.summary()));
        byte[] history = export(engagement, text -> current.contains(text) ? masking.maskAll(text) : EARLIER);
        if (yields(history, signed, engagement.path())) {
            return history;
        }
        // A conflict left by a merge is derived from values that are in no record.
        return export(engagement, masking::maskAll);
    }

    static EngagementFile load(byte[] history, Path shown) throws IOException {
        return EngagementFile.inMemory(shown, Engagement.defaultAuthor(), new ByteArrayInputStream(history));
    }

    private static byte[] export(Engagement engagement, UnaryOperator<String> mask) throws IOException {
        var bytes = new ByteArrayOutputStream();
        engagement.file().exportLog(bytes, mask);
        return bytes.toByteArray();
    }

    private static boolean yields(byte[] history, HandOver signed, Path shown) throws IOException {
        try (EngagementFile file = load(history, shown)) {
            return file.snapshot().equals(signed.records());
        }
    }
}
