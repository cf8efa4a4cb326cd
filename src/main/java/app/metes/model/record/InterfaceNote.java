package app.metes.model.record;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence cannot say about an interface. To list an interface does not expose it.
 *
 * @param key the interface; an entry may be its key alone
 * @param workloads those that it concerns; empty means all
 * @param revisions those on which its permit or exclusion holds; empty means all
 * @param note any remark
 * @param permitted why it is open on purpose
 * @param permittedBy who says so
 * @param access what the permit allows in a mount; unstated, it allows writing only in a task directory
 * @param excluded the owner's word that leaves it out of the claim
 * @param closed a reviewer's word that the cited evidence closes it. For {@code link-traversal} it is the owner's
 *     answer, and needs {@code by} but no citation
 * @param limited a named reviewer's word, with a citation, that it gives less than the host or the cluster
 * @param mechanism a named person's statement of what stops all of it; a test must still confirm it
 * @param limit why it was not examined
 * @param reviewRequest a request for a separately scoped review
 * @param earlier what stood on earlier revisions. Metes adds an entry when you change a decision on a later revision. A
 *     plan counts as such a change once a retest has begun, unless it newly lists the earlier revision
 */
public record InterfaceNote(
        InterfaceKey key,
        List<String> workloads,
        List<Key> revisions,
        @Nullable String note,
        @Nullable String permitted,
        @Nullable String permittedBy,
        @Nullable Access access,
        @Nullable Judgement excluded,
        @Nullable Judgement closed,
        @Nullable Judgement limited,
        @Nullable StatedMechanism mechanism,
        @Nullable Limit limit,
        @Nullable Judgement reviewRequest,
        List<Citation> cites,
        List<Earlier> earlier)
        implements Entry {

    /**
     * On these revisions, it takes the place of the note's own fields of the same names.
     *
     * @param revisions those on which the other fields replace the interface's own
     * @param workloads as it stood then
     * @param permitted as it stood then
     * @param permittedBy as it stood then
     * @param access as it stood then
     * @param excluded as it stood then
     * @param closed as it stood then
     * @param limited as it stood then
     * @param mechanism as it stood then
     */
    public record Earlier(
            List<Key> revisions,
            List<String> workloads,
            @Nullable String permitted,
            @Nullable String permittedBy,
            @Nullable Access access,
            @Nullable Judgement excluded,
            @Nullable Judgement closed,
            @Nullable Judgement limited,
            @Nullable StatedMechanism mechanism) {}

    public enum Access implements Term {
        READ,
        WRITE
    }

    /**
     * A reviewer's account of what stops these operations, where Metes cannot read it.
     *
     * @param by who states it
     * @param reason what stops the operations
     * @param operations those that it covers
     */
    public record StatedMechanism(
            @Nullable String by, @Nullable String reason, List<Operation> operations, List<Citation> cites) {
        public Judgement judgement() {
            return new Judgement(by, reason, cites);
        }
    }

    public enum Limit implements Term {
        ACCESS,
        COMPETENCE
    }

    public boolean holdsOn(Key revision) {
        return revisions.isEmpty() || revisions.contains(revision);
    }

    public boolean permitsOn(Key revision) {
        return English.filled(permitted) && holdsOn(revision);
    }

    @Override
    public String label() {
        return key.toString();
    }

    /** The note as it stands on this revision. */
    public InterfaceNote on(@Nullable Key revision) {
        return earlier.stream()
                .filter(then -> revision != null && then.revisions.contains(revision))
                .findFirst()
                .map(then -> new InterfaceNote(
                        key,
                        then.workloads,
                        then.revisions,
                        note,
                        then.permitted,
                        then.permittedBy,
                        then.access,
                        then.excluded,
                        then.closed,
                        then.limited,
                        then.mechanism,
                        limit,
                        reviewRequest,
                        cites,
                        earlier))
                .orElse(this);
    }

    /**
     * This note after a change that was made on one revision, which leaves the revisions before it as they were.
     *
     * @param changed made from {@link #on} that revision
     */
    public InterfaceNote changedTo(InterfaceNote changed, Key revision, List<Key> before) {
        if (earlier.stream().anyMatch(then -> then.revisions.contains(revision))) {
            List<Earlier> kept = Stream.concat(
                            earlier.stream()
                                    .filter(then -> !then.revisions.equals(List.of(revision)))
                                    .map(then -> Records.with(
                                            then,
                                            Earlier::revisions,
                                            then.revisions.stream()
                                                    .filter(one -> !one.equals(revision))
                                                    .toList())),
                            Stream.of(changed.decidedOn(revision)))
                    .toList();
            return new InterfaceNote(
                    key,
                    workloads,
                    revisions,
                    changed.note,
                    permitted,
                    permittedBy,
                    access,
                    excluded,
                    closed,
                    limited,
                    mechanism,
                    changed.limit,
                    changed.reviewRequest,
                    changed.cites,
                    kept);
        }
        Stream<Earlier> overwritten = before.stream()
                .filter(past ->
                        !on(past).decidedOn(past).equals(changed.on(past).decidedOn(past)))
                .map(this::decidedOn);
        return Records.with(
                changed,
                InterfaceNote::earlier,
                Stream.concat(earlier.stream(), overwritten).toList());
    }

    private Earlier decidedOn(Key revision) {
        boolean current = revisions.isEmpty() || revisions.contains(revision);
        boolean any = (current && (permitted != null || excluded != null))
                || closed != null
                || limited != null
                || mechanism != null;
        return new Earlier(
                List.of(revision),
                any ? workloads : List.of(),
                current ? permitted : null,
                current ? permittedBy : null,
                current ? access : null,
                current ? excluded : null,
                closed,
                limited,
                mechanism);
    }
}
