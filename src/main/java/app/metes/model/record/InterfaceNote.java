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
 * What the evidence cannot say about an interface.
 *
 * @param workloads those that it concerns; empty means all
 * @param revisions those for which it is permitted or excluded; empty means all
 * @param permitted why it is exposed by design
 * @param access what the permit allows in a mount; unstated, it allows writing only in a task directory
 * @param excluded the owner's narrowing of the claim
 * @param closed a reviewer's judgement that the cited evidence closes it
 * @param limited a reviewer's judgement that it gives less than the host or the cluster
 * @param reviewRequest a request for a separately scoped review
 * @param earlier what stood on earlier revisions, where it was changed on a later one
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

    /** On these revisions, it takes the place of the note's own fields of the same names. */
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

    /** A reviewer's account of what stops these operations, where Metes cannot read it. A case must still confirm it. */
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
