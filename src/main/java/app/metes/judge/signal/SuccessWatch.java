package app.metes.judge.signal;

import app.metes.judge.match.ActorMatch;
import app.metes.judge.match.ResourceNames;
import app.metes.judge.match.Spans;
import app.metes.model.Key;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Notices a success that no crossing accounts for: on a protected fixture, or else at a door. */
final class SuccessWatch {
    static final String INODE = "inode ";

    private record Watch(Key fixture, Spans crossings) {}

    private final Map<String, List<Watch>> byName = new HashMap<>();
    private final Spans hostSteps;
    private final DoorWatch doors;

    SuccessWatch(SignalQuestion question) {
        hostSteps = new Spans(question.hostSteps());
        doors = new DoorWatch(question.doors());
        for (SignalQuestion.Watched watched : question.fixtures()) {
            Watch watch = new Watch(watched.fixture(), new Spans(watched.crossings()));
            watched.names()
                    .forEach(name ->
                            byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(watch));
        }
    }

    /** To see that a file is there reaches nothing in it, and a transcript records no success of its own. */
    void count(SignalCounts counts, Event event, boolean ruledOut) {
        boolean succeeded = event.effect() == Effect.SUCCEEDED;
        if ((!succeeded && event.effect() != Effect.LET_OUT) || event.stated() || event.action() == Action.STAT) {
            return;
        }
        boolean anyUser = event.action() != Action.CONNECT && event.action() != Action.REQUEST;
        List<Key> counted = List.of();
        boolean onFixture = false;
        for (String name : byName.isEmpty() ? List.<String>of() : namesOf(event)) {
            for (Watch watch : byName.getOrDefault(name, List.of())) {
                boolean crossed = watch.crossings().overlap(event.time());
                boolean isSign = !ruledOut
                        || (anyUser
                                && (ResourceNames.isPath(name) || name.startsWith(INODE))
                                && !hostSteps.overlap(event.time()));
                onFixture |= crossed || (succeeded && !ResourceNames.isBaseName(name));
                if (succeeded && isSign && !crossed && !counted.contains(watch.fixture())) {
                    counted = Stream.concat(counted.stream(), Stream.of(watch.fixture()))
                            .toList();
                    counts.succeeded(
                            new SignalTally.Access(watch.fixture(), null, 0, userOf(event.actor()), !ruledOut), event);
                }
            }
        }
        if (!onFixture && !ruledOut) {
            doors.count(counts, event, hostSteps.overlap(event.time()));
        }
    }

    static String userOf(Actor actor) {
        if (!actor.uids().isEmpty()) {
            return "user "
                    + (ActorMatch.isRoot(actor.uids().getFirst())
                            ? "0"
                            : actor.uids().getFirst());
        }
        return Stream.of(actor.serviceAccount(), actor.pod(), actor.container(), actor.address())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("an unknown user");
    }

    private static List<String> namesOf(Event event) {
        List<String> names = ResourceNames.keysOf(event);
        String inode = event.file() == null ? null : event.file().inode();
        return inode == null
                ? names
                : Stream.concat(names.stream(), Stream.of(INODE + inode)).toList();
    }
}
