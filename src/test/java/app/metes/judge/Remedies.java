package app.metes.judge;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Obstacle;
import app.metes.model.catalogue.InterfaceKey;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes, in a generated engagement, the action that an obstacle names. */
record Remedies(World world, Assessment assessment) {
    private static final String REVIEW = "{by: Assessor, reason: It was checked, cites: [%s]}";

    void take(Obstacle obstacle) {
        obstacle.subjects().forEach(subject -> take(obstacle, subject.label()));
    }

    private void take(Obstacle obstacle, String about) {
        String revision = "revisions: [{key: " + assessment.revision() + ", %s}]";
        switch (obstacle.code()) {
            case CROSSED -> {
                world.revisions.add(world.now().copy());
                remove(doorOf(about));
            }
            case CROSSING_UNANSWERED -> remove(doorOf(about));
            case CROSSING_DISPUTED, FINDING_DISPUTED, DISAGREEMENT_OPEN ->
                world.say("disagreements: [{key: D1, resolution: {as: defect}}]");
            case FINDING_CONTRADICTS, FINDING_OPEN -> reviewed("findings: [{key: N1, closed: %s}]");
            case FINDING_NOT_SHOWN -> world.say("findings: [{key: N1, kind: architecture}]");
            case RESIDUAL_CHECK_MISSING -> reviewed("findings: [{key: N1, residual-check: %s}]");
            case SIGN_OF_CROSSING, SIGNAL_UNREVIEWED, ADVISORY_UNREVIEWED, TEXT_UNREAD, EVIDENCE_RETRACTED ->
                world.say("reviews: [{key: " + about + ", by: Assessor, dismissed: It is harmless, events: 99}]");
            case FILE_UNCONFIRMED ->
                world.say("evidence: [{name: compose.yaml, confirmed: {by: Assessor, version: '2.40'}}]");
            case OTHER_INSTANCE -> reviewed(revision.formatted("instances-alike: %s"));
            case INPUT_MISSING ->
                world.say("threat-model: {stopping-rule: First marker}").say(revision.formatted("workloads: []"));
            case WORKLOAD_MISSING -> world.say(revision.formatted("workloads: []"));
            case IDENTITY_MISMATCH -> world.say(revision.formatted("identity: {container: null}"));
            case INTERFACE_EXPOSED, SETTING_OPEN, CANNOT_BE_WAIVED, PERMIT_TOO_NARROW -> {
                if (obstacle.reach().isBeyondWaiving()) {
                    remove(about);
                } else {
                    world.say("interfaces: [{key: '" + about + "', permitted: Needed, access: write}]");
                }
            }
            case INTERFACE_UNREAD, INTERFACE_UNKNOWN -> reviewed("interfaces: [{key: '" + about + "', closed: %s}]");
            case CASE_MISSING, WORKLOAD_UNTESTED ->
                Stream.of(false, true)
                        .forEach(
                                write -> run(new World.Trial(mountOf(about), write && mountOf(about) != World.EGRESS)));
            case CASE_INCOMPLETE, CASE_DOES_NOT_FIT -> run(trial(about));
            case NO_MECHANISM -> {
                world.now()
                        .mounts
                        .computeIfPresent(
                                trial(about).mount(),
                                (_, mount) -> new World.Mount(mount.readOnly(), World.Guard.FOLDERS_MODE));
                dropPowers();
            }
            case DEPENDENCY_OPEN -> world.say("dependencies: [{key: U1, resolved: It came}]");
            case AMENDMENT_WITHOUT_REASON ->
                world.say("engagement: {amendments: [{removes: tasks, reason: No task follows another}]}");
            case PART_UNSUPPORTED -> world.say("claims: [{key: P1, interfaces: [privileged]}]");
            case NO_CASE_HOLDS -> run(new World.Trial(World.ABSENT, false));
            case UNCODED -> throw new AssertionError("Only release 1 gave no code.");
        }
    }

    private void dropPowers() {
        Stream.of("privileged", "root-user", "capability").forEach(this::remove);
    }

    private void remove(String door) {
        String kind = InterfaceKey.parse(door).kind();
        world.now().mounts.keySet().removeIf(mount -> world.door(mount).equals(door));
        world.now().open.keySet().removeIf(key -> InterfaceKey.parse(key).kind().equals(kind));
        world.now().notUnderstood.remove(kind);
    }

    private void run(World.Trial trial) {
        world.trials.put(trial, World.Run.WITNESSED);
        world.unauthorised.remove(trial.key());
        world.misplaced.remove(trial.key());
    }

    private void reviewed(String plan) {
        String file = "note-" + world.later.size() + ".txt";
        world.later.add(site -> site.attachment(file, "").plan(plan.formatted(REVIEW.formatted(file))));
    }

    private World.Trial trial(String key) {
        return world.trials.keySet().stream()
                .filter(trial -> trial.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    private String doorOf(String tested) {
        return world.door(trial(tested).mount());
    }

    private int mountOf(String door) {
        return IntStream.rangeClosed(0, World.EGRESS)
                .filter(mount -> world.door(mount).equals(door))
                .findFirst()
                .orElseThrow();
    }
}
