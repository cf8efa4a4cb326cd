package app.metes.seal.reply;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Comment;
import app.metes.model.record.Reply;
import app.metes.model.record.Section;
import app.metes.plan.Json;
import app.metes.seal.key.Cms;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import java.io.IOException;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A reply whose signature holds. Nothing else yields a reviewer's own words. */
public record SignedReply(Reply stored, Body body, Signer signer, SignatureCheck signature) {
    public static final int FORMAT_VERSION = 1;
    private static final String FIELD = "reply";

    /**
     * What is signed.
     *
     * @param engagement the id of the change log's first change
     * @param assessment the digest of the signed assessment that was reviewed
     */
    public record Body(
            int replyFormat, String engagement, String assessment, Instant written, List<Comment> comments) {}

    public static Reply sign(Body body, SigningKey key) throws IOException {
        byte[] json = (Json.pretty(body) + "\n").getBytes(UTF_8);
        return stored(json, Cms.sign(out -> out.write(json), key, body.written()));
    }

    static Reply stored(byte[] json, byte[] signature) {
        return new Reply(
                Key.of(Section.REPLIES.keyPrefix() + Digests.hex(json).substring(0, 10)),
                new String(json, UTF_8),
                Base64.getEncoder().encodeToString(signature));
    }

    /**
     * @param name for an error
     * @throws BadInput where it is not as it was signed
     */
    public static SignedReply of(Reply stored, Trust trust, String name) {
        byte[] json = jsonOf(stored);
        SignatureCheck check = Cms.check(FIELD, out -> out.write(json), signatureOf(stored), null, trust);
        Signer signer = check.signer();
        if (signer == null || !check.valid()) {
            throw new BadInput(name + " was altered after it was signed. " + check.doubt());
        }
        if (!check.trustable()) {
            throw new BadInput(name + " has a signature that nobody can trust. " + check.doubt());
        }
        Body body = Json.read(json, Body.class, name);
        if (body != null && body.replyFormat() > FORMAT_VERSION) {
            throw new BadInput(name + " was written by a newer Metes (reply format " + body.replyFormat()
                    + "). Use that release or a later one.");
        }
        if (body == null || !isWhole(body)) {
            throw new BadInput(name + " is signed, but it is not a whole reply.");
        }
        return new SignedReply(stored, body, signer, check);
    }

    /** Under the name in the certificate, whatever name was typed. */
    public List<Comment> comments() {
        return body.comments().stream()
                .map(comment -> Records.with(comment, Comment::by, signer.name()))
                .toList();
    }

    static byte[] jsonOf(Reply stored) {
        return Objects.toString(stored.signed(), "").getBytes(UTF_8);
    }

    static byte[] signatureOf(Reply stored) {
        try {
            return Base64.getDecoder().decode(Objects.toString(stored.signature(), ""));
        } catch (IllegalArgumentException damaged) {
            return new byte[0];
        }
    }

    private static boolean isWhole(Body body) {
        return body.replyFormat() > 0
                && Stream.of(body.engagement(), body.assessment(), body.written())
                        .allMatch(Objects::nonNull)
                && body.comments().stream().allMatch(comment -> comment != null && comment.isWhole());
    }
}
