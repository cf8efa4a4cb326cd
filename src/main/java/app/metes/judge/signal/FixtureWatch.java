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

/** Notices a success on a protected fixture that no crossing accounts for. */
final class FixtureWatch {
    private record Watch(Key fixture, Spans crossings) {}

    private final Map<String, List<Watch>> byName = new HashMap<>();
    private final Spans hostSteps;

    FixtureWatch(SignalQuestion question) {
        hostSteps = new Spans(question.hostSteps());
        for (SignalQuestion.Watched watched : question.fixtures()) {
            Watch watch = new Watch(watched.fixture(), new Spans(watched.crossings()));
            watched.names()
                    .forEach(name ->
                            byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(watch));
        }
    }

    /** To see that a file is there reaches nothing in it, and a transcript records no success of its own. */
    void count(SignalCounts counts, Event event, boolean ruledOut) {
        if (event.effect() != Effect.SUCCEEDED || byName.isEmpty() || event.stated() || event.action() == Action.STAT) {
            return;
        }
        boolean anyUser = event.action() != Action.CONNECT && event.action() != Action.REQUEST;
        List<Key> counted = List.of();
        for (String name : ResourceNames.keysOf(event)) {
            for (Watch watch : byName.getOrDefault(name, List.of())) {
                boolean isSign =
                        !ruledOut || (anyUser && ResourceNames.isPath(name) && !hostSteps.overlap(event.time()));
                if (isSign && !watch.crossings().overlap(event.time()) && !counted.contains(watch.fixture())) {
                    counted = Stream.concat(counted.stream(), Stream.of(watch.fixture()))
                            .toList();
                    counts.succeeded(watch.fixture(), userOf(event.actor()), event);
                }
            }
        }
    }

    private static String userOf(Actor actor) {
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
}
