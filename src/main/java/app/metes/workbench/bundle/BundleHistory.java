package app.metes.workbench.bundle;

import app.metes.model.assessment.HandOver;
import app.metes.model.record.Reply;
import app.metes.model.record.Snapshot;
import app.metes.seal.bag.Restorations;
import app.metes.seal.key.Trust;
import app.metes.secret.Masking;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.ReadHistory;
import app.metes.workbench.review.Replies;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The change log as a bundle carries it: with reviewers' replies and the answers to them, and none of the author's drafts or other comments. */
final class BundleHistory {
    private static final String EARLIER = "[not in the bundle]";

    private BundleHistory() {}

    static byte[] of(Engagement engagement, HandOver signed, Masking masking) throws IOException {
        Set<String> current = Restorations.textsOf(engagement.snapshot());
        // A summary names what a change touched, and is all that a row of the history shows.
        new ReadHistory(engagement).run(Integer.MAX_VALUE).forEach(change -> current.add(change.summary()));
        Snapshot records = engagement.snapshot();
        Replies replies = Replies.in(records, signed.engagement(), Trust.NOBODY);
        current.addAll(Restorations.textsOf(replies.withAnswers(records)));
        Set<String> underSignature = Restorations.textsOf(records.all(Reply.class));
        UnaryOperator<String> masked = text -> underSignature.contains(text) ? text : masking.maskAll(text);
        byte[] history = export(engagement, text -> current.contains(text) ? masked.apply(text) : EARLIER);
        if (yields(history, signed, engagement.path())) {
            return history;
        }
        // A conflict left by a merge is derived from values that are in no record.
        Set<String> unshared = new ReadHistory(engagement).everSaidInComments();
        unshared.removeAll(current);
        return export(engagement, text -> unshared.contains(text) ? EARLIER : masked.apply(text));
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
            return file.snapshot().reported().equals(signed.records());
        }
    }
}
