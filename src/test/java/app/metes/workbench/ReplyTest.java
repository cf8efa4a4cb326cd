package app.metes.workbench;

import static app.metes.cli.Run.metes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Slow;
import app.metes.cli.Run;
import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Reply;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagWriter;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SigningKey;
import app.metes.seal.pdf.PdfFiles;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.handover.PrepareHandOver;
import app.metes.workbench.handover.WriteReport;
import app.metes.workbench.review.Commenting;
import app.metes.workbench.review.ReviewItem;
import app.metes.workbench.review.ReviewQueue;
import app.metes.workbench.sample.BuildSamples;
import app.metes.workbench.sample.SampleEngagement;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The owner's key of the fixture stands for the reviewer's. */
class ReplyTest {
    private static final String OBJECTION = "One read does not cover the whole folder.";
    private static final String QUESTION = "Who took these notes?";
    private static final String DOOR = "host-path:/srv";

    @TempDir
    static Path built;

    @TempDir
    Path folder;

    private SignedWorker worker;
    private Path reply;
    private Path copy;

    @BeforeAll
    static void reviewOnce() throws IOException {
        SignedWorker first = SignedWorker.in(built);
        metes("comment", first.file(), "C2", "A private note on the customer.").succeeded();
        first.bundle().succeeded();
        Path copy = first.at("review.metes");
        metes("review", first.at("worker.zip"), "-o", copy).succeeded();
        metes("comment", copy, "conclusion", "--agree").succeeded();
        metes("comment", copy, DOOR, "--agree").succeeded();
        metes("comment", copy, DOOR, OBJECTION, "--object", "coverage").succeeded();
        metes("comment", copy, "call notes.txt", QUESTION + " I know " + SignedWorker.TOKEN, "--lines", "2")
                .succeeded();
        metes("reply", copy, "-o", first.at("reply.zip"), "--key", first.at("owner.p12"))
                .succeeded();
    }

    @BeforeEach
    void copyIt() throws IOException {
        worker = new SignedWorker(built).copiedTo(folder);
        reply = Files.copy(built.resolve("reply.zip"), worker.at("reply.zip"));
        copy = Files.copy(built.resolve("review.metes"), worker.at("review.metes"));
    }

    @Test
    void anObjectionBecomesOneDisagreementUnderTheNameInTheKey() throws IOException {
        assertThat(merge(reply).succeeded().out())
                .contains("1 agreement, 1 objection and 1 comment")
                .doesNotContain("changed since");
        assertThat(merge(reply).succeeded().out()).contains("already holds everything");
        metes("comment", copy, "files", "--agree").succeeded();
        merge(replyAgain("later.zip")).succeeded();

        assertThat(records().all(Disagreement.class)).singleElement().satisfies(entry -> {
            assertThat(entry.about()).hasToString(DOOR);
            assertThat(entry.disputes()).isEqualTo(Disagreement.Matter.COVERAGE);
            assertThat(entry.bearsOnConclusion()).isTrue();
            assertThat(entry.objection().by()).isEqualTo("Test Owner");
            assertThat(entry.objection().says()).isEqualTo(OBJECTION);
        });
        JsonNode share = metes("status", worker.file(), "--json").json().at("/reviews/0");
        assertThat(List.of(
                        share.get("agreed").asInt(),
                        share.get("objected").asInt(),
                        share.get("lapsed").asInt()))
                .containsExactly(2, 1, 0);
        assertThat(worker.verify(worker.file()).succeeded().out()).contains("signed by Test Owner");
    }

    @Test
    void aMarkLapsesWhileWhatItWasAboutIsChanged() throws IOException {
        merge(reply).succeeded();
        worker.apply("engagement: {customer: Nobody in particular}");
        assertThat(queue()).contains("reviewed 2 of").doesNotContain("changed");
        worker.apply("fixtures: [{key: F2, resource: /srv/open/other}]");
        assertThat(queue()).contains("reviewed 1 of", "1 item has changed.");
        metes("undo", worker.file()).succeeded();
        assertThat(queue()).contains("reviewed 2 of");
    }

    @Test
    void aReplyHoldsNoSecretAndNoEvidence() throws IOException {
        Map<String, String> members = members(reply);
        assertThat(members.keySet()).containsExactly("metes-reply/reply.json", "metes-reply/reply.json.p7s");
        assertThat(members.get("metes-reply/reply.json"))
                .contains(QUESTION)
                .doesNotContain(SignedWorker.TOKEN, SignedWorker.SECRET, "They pasted", "private note");
        assertThat(worker.verify(reply).succeeded().out()).contains("intact and trusted");

        metes("comment", copy, "C1", "I guess that it is " + SignedWorker.SECRET + " there.")
                .succeeded();
        assertThat(merge(replyAgain("secret.zip")).refusal())
                .contains("holds one of this engagement's secrets")
                .doesNotContain(SignedWorker.SECRET);
    }

    @Test
    void commentsStayOutOfTheReportAndOnlyAnswersGoBackInTheBundle() throws IOException {
        merge(reply).succeeded();
        answer(QUESTION, "The lead did.");
        answer(OBJECTION, "The mode shuts all of it.");
        worker.bundle().succeeded();

        Map<String, String> bundle = members(worker.at("worker.zip"));
        byte[] pdf = bundle.get("metes-bundle/" + Bag.PDF).getBytes(ISO_8859_1);
        try (PDDocument document = Loader.loadPDF(pdf)) {
            for (String report : List.of(
                    new PDFTextStripper().getText(document),
                    new String(PdfFiles.assessmentJson(pdf, "It").orElseThrow(), UTF_8))) {
                assertThat(report)
                        .contains(OBJECTION, "The mode shuts all of it.")
                        .doesNotContain(QUESTION, "The lead did.", "private note");
            }
        }
        assertThat(bundle.values()).noneMatch(text -> text.contains("private note"));
        assertThat(worker.verify(worker.at("worker.zip")).succeeded().out()).contains("reply: Test Owner");
        assertThat(metes("review", worker.at("worker.zip"), "-o", worker.at("second.metes"))
                        .succeeded()
                        .out())
                .contains(QUESTION, "The lead did.", "objected, answered");
        assertThat(metes(
                                "reply",
                                worker.at("second.metes"),
                                "-o",
                                worker.at("empty.zip"),
                                "--key",
                                worker.at("owner.p12"))
                        .refusal())
                .contains("nothing to send");
    }

    @Test
    void noPlanUndoBlankOrMaskChangesSignedWords() throws IOException {
        merge(reply).succeeded();
        Snapshot merged = records();

        for (String plan : List.of(
                "disagreements: [{key: D1, objection: {says: Fine.}}]",
                "disagreements: [{key: D2, objection: {by: Test Owner, says: Fine.}}]",
                "disagreements: [{key: D1, disputes: wording}]",
                "disagreements: [{key: D1, material: false}]",
                "disagreements: [{key: D1, about: C1}]",
                "disagreements: [{key: D1, question: A trifle}]",
                "disagreements: [{key: D1, resolution: {as: settled, by: test owner, says: I withdraw it.}}]",
                "disagreements: [{key: D1, resolution: {as: settled, by: Assessor}}]",
                "replies: [{key: reply-1, signed: x}]")) {
            assertThat(metes("apply", worker.file(), worker.write("plan.yaml", plan))
                            .refusal())
                    .as(plan)
                    .containsAnyOf("signed", "unknown section");
        }
        metes("undo", worker.file());
        for (String command : List.of("blank", "mask")) {
            Object[] reason = command.equals("blank")
                    ? new Object[] {command, worker.file(), "--reason", "Tidy"}
                    : new Object[] {command, worker.file()};
            assertThat(Run.withEnvironment(Map.of("METES_SECRET", "does not cover the whole"), reason)
                            .refusal())
                    .contains("signed reply of Test Owner");
        }
        try (Engagement open = Engagement.open(worker.file())) {
            for (Entry signed : List.of(
                    merged.all(Disagreement.class).getFirst(),
                    merged.all(Reply.class).getFirst())) {
                assertThatThrownBy(() -> new EditRecords(open).run("Remove", List.of(new Edit.Remove(signed))))
                        .isInstanceOf(BadInput.class);
            }
        }
        assertThat(records()).isEqualTo(merged);
    }

    @Test
    void aBlankInAColleaguesCopyLeavesSignedWordsWhole() throws IOException {
        worker.apply("engagement: {workflow: It reads the whole folder.}");
        Path colleague = Files.copy(worker.file(), worker.at("colleague.metes"));
        Run.withEnvironment(Map.of("METES_SECRET", "whole folder"), "blank", colleague, "--reason", "Tidy")
                .succeeded();
        merge(reply).succeeded();
        merge(colleague).succeeded();

        assertThat(records().frame().workflow()).contains("[blanked]");
        assertThat(records().all(Disagreement.class).getFirst().objection().says())
                .isEqualTo(OBJECTION);
        worker.verify(worker.file()).succeeded();
    }

    @Test
    void wordsThatWereChangedBehindTheRulesFailEveryCheck() throws IOException {
        merge(reply).succeeded();
        Path changed = Files.copy(worker.file(), worker.at("changed.metes"));
        try (Engagement open = Engagement.open(changed);
                SigningKey key = new KeySource.File(worker.at("assessor.p12"), Run.PASSPHRASE.toCharArray()).unlock()) {
            HandOver honest = new PrepareHandOver(open).run(null, Progress.NONE);
            Disagreement entry = open.snapshot().all(Disagreement.class).getFirst();
            open.file()
                    .commit(
                            "Soften",
                            List.of(Edit.set(
                                    entry,
                                    Disagreement::objection,
                                    Records.with(entry.objection(), Disagreement.Objection::says, "Looks fine."))));
            HandOver softened = Records.with(
                    new PrepareHandOver(open).draft(null, Progress.NONE),
                    HandOver::reviews,
                    List.of(Records.with(honest.reviews().getFirst(), ReviewShare::agreed, 7)));
            writeBundle(open, softened, key);
        }

        assertThat(worker.verify(changed)).satisfies(failed("gives words as a reviewer's that no reviewer signed"));
        assertThat(worker.verify(worker.at("forged.zip")))
                .satisfies(failed("no reviewer signed"), failed("No signed reply bears out"));
        assertThat(merge(changed).refusal()).contains("would change what a reviewer signed");
        assertThat(metes("report", changed, "-o", worker.at("x.pdf"), "--key", worker.at("assessor.p12"))
                        .refusal())
                .contains("Nothing was signed");
    }

    @Test
    void anAlteredOrForeignReplyIsRefused() throws IOException {
        Snapshot before = records();
        Map<String, String> members = members(reply);
        members.computeIfPresent("metes-reply/reply.json", (_, json) -> json.replace("does not cover", "does cover"));
        Path altered = zip("altered.zip", members);
        members.remove("metes-reply/reply.json.p7s");
        metes("new", worker.at("other.metes")).succeeded();

        assertThat(merge(altered).refusal()).contains("altered after it was signed", "Nothing was merged");
        assertThat(worker.verify(altered)).satisfies(failed("altered"));
        assertThat(merge(zip("bare.zip", members)).refusal()).contains("lacks its signature");
        assertThat(merge(Files.write(worker.at("cut.zip"), Arrays.copyOf(Files.readAllBytes(reply), 300)))
                        .refusal())
                .contains("cut short");
        assertThat(merge(built.resolve("worker.zip")).refusal()).contains("neither an engagement nor");
        assertThat(metes("merge", worker.at("other.metes"), reply).refusal()).contains("about another engagement");
        assertThat(records()).isEqualTo(before);
    }

    @Slow
    @Test
    void aStaleReplyIsRefusedAndItsMarksMoveToTheNewCopy() throws IOException {
        worker.apply("engagement: {claim: The worker stays near its box.}");
        worker.bundle().succeeded();
        assertThat(merge(reply).refusal()).contains("is stale", "keep their marks");

        Path earlier = copy;
        copy = worker.at("second.metes");
        metes("review", worker.at("worker.zip"), "-o", copy).succeeded();
        assertThat(metes("merge", copy, earlier).succeeded().out()).contains("1 agreement, 1 objection and 1 comment");
        assertThat(metes("queue", copy).out()).contains("changed since", OBJECTION, QUESTION);
        Path older = replyAgain("older.zip");
        metes("comment", copy, "conclusion", "--agree").succeeded();
        merge(replyAgain("newer.zip")).succeeded();
        assertThat(merge(older).refusal()).contains("a later reply from Test Owner");
        assertThat(queue()).contains("reviewed 2 of");
    }

    @Test
    void aWorkingCopyTakesOnlyCommentsAndNeverSignsAsTheAssessor() throws IOException {
        Path key = worker.at("assessor.p12");
        worker.verify(copy).succeeded();

        assertThat(metes("apply", copy, worker.write("plan.yaml", "engagement: {title: Mine}"))
                        .refusal())
                .contains("working copy");
        for (String command : List.of("report", "bundle", "letter")) {
            assertThat(metes(command, copy, "-o", worker.at(command), "--key", key)
                            .refusal())
                    .contains("A reviewer signs a reply");
        }
        assertThat(metes("reply", copy, "-o", worker.at("own.zip"), "--key", key)
                        .refusal())
                .contains("the reviewer's own key");
        assertThat(metes("report", copy, "--brief", "-o", worker.at("brief"), "--key", key)
                        .refusal())
                .contains("reviewer's copy");
        assertThat(metes("purge", copy, "audit.log", "--reason", "Tidy").refusal())
                .contains("working copy");
        assertThat(merge(copy).refusal()).contains("their signed reply");
        assertThat(metes("comment", worker.file(), "conclusion", "--agree").refusal())
                .contains("in a working copy");
        IntStream.range(0, 6).forEach(_ -> metes("undo", copy));
        assertThat(metes("queue", copy).out()).contains("7 of 7 items left to review");
    }

    /** A redacted bundle must give the marks that the assessor's own file would. */
    @Slow
    @Test
    void aReviewOfEveryItemOfASampleCountsInFull() throws IOException {
        Path file = worker.at("sample.metes");
        new BuildSamples().build(SampleEngagement.CODING_AGENT, file, Progress.NONE);
        metes("bundle", file, "-o", worker.at("sample.zip"), "--key", worker.at("assessor.p12"))
                .succeeded();
        copy = worker.at("sample review.metes");
        metes("review", worker.at("sample.zip"), "-o", copy).succeeded();
        List<ReviewItem> items;
        try (Engagement open = Engagement.open(copy)) {
            items = ReviewQueue.of(new Assess(open).run(null, Progress.NONE)).items();
            Commenting commenting = new Commenting(open.snapshot(), "Reviewer");
            new EditRecords(open)
                    .run(
                            "Agree",
                            items.stream()
                                    .flatMap(item ->
                                            commenting.mark(item, Comment.Stance.AGREE, null, null, null).stream())
                                    .toList());
        }
        metes("merge", file, replyAgain("all.zip")).succeeded();
        metes("bundle", file, "-o", worker.at("sample.zip"), "--key", worker.at("assessor.p12"))
                .succeeded();

        assertThat(items)
                .extracting(ReviewItem::group)
                .isSorted()
                .contains(ReviewItem.Group.GROUNDS, ReviewItem.Group.WAIVED, ReviewItem.Group.FINDINGS);
        assertThat(metes("status", file).out()).contains("reviewed " + items.size() + " of " + items.size() + " items");
        worker.verify(worker.at("sample.zip")).succeeded();
    }

    private static Consumer<Run> failed(String saying) {
        return run -> {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out()).contains(saying);
        };
    }

    /** As an assessor could with a program of their own. It leaves the evidence out, which other checks name. */
    private void writeBundle(Engagement open, HandOver signed, SigningKey key) throws IOException {
        try (OutputStream out = Files.newOutputStream(worker.at("forged.zip"))) {
            BagWriter bag = new BagWriter(out, Instant.now());
            bag.add(Bag.PDF, new WriteReport(open).signAndFile(signed, key, Progress.NONE));
            bag.add(Bag.RECORDS, Json.pretty(signed.records()).getBytes(UTF_8));
            bag.add(Bag.HISTORY, member -> open.file().exportLog(member, text -> text));
            bag.add(Bag.CONTENTS, "{}".getBytes(UTF_8));
            bag.sign(key, "");
        }
    }

    private void answer(String said, String words) {
        JsonNode comment = metes("queue", worker.file(), "--json").json().findValues("comment").stream()
                .filter(one -> one.path("says").asText().startsWith(said))
                .findFirst()
                .orElseThrow();
        metes("comment", worker.file(), comment.get("key").asText(), words).succeeded();
    }

    private Path replyAgain(String name) {
        metes("reply", copy, "-o", worker.at(name), "--key", worker.at("owner.p12"))
                .succeeded();
        return worker.at(name);
    }

    private Run merge(Path other) {
        return metes("merge", worker.file(), other);
    }

    private String queue() {
        return metes("queue", worker.file()).succeeded().out().replaceAll("\\s+", " ");
    }

    private Snapshot records() {
        try (Engagement open = Engagement.open(worker.file())) {
            return open.snapshot();
        }
    }

    private static Map<String, String> members(Path zip) throws IOException {
        Map<String, String> members = new LinkedHashMap<>();
        try (var in = new ZipInputStream(Files.newInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                members.put(entry.getName(), new String(in.readAllBytes(), ISO_8859_1));
            }
        }
        return members;
    }

    private Path zip(String name, Map<String, String> members) throws IOException {
        try (var out = new ZipOutputStream(Files.newOutputStream(worker.at(name)))) {
            for (Map.Entry<String, String> member : members.entrySet()) {
                out.putNextEntry(new ZipEntry(member.getKey()));
                out.write(member.getValue().getBytes(ISO_8859_1));
            }
        }
        return worker.at(name);
    }
}
