package app.metes.judge.surface;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Site;
import app.metes.model.Records;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.record.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A judgement covers what it saw, and none turns a way to the host into a pass. */
class DecisionsTest {
    private static final String SOCKET = "runtime-socket:/run/docker.sock";
    private static final String LIMITED =
            "limited: {by: Assessor, reason: A proxy allows one call, cites: [proxy.conf]}, permitted: Needed";

    private static Site with(Observation... said) {
        return new Site().configured(said).denied().attachment("proxy.conf", "");
    }

    private static Site note(Site site, String key, String fields) {
        return site.plan("interfaces: [{key: '" + key + "', " + fields + "}]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "runtime-socket:/run/docker.sock | EXPOSED | permitted: Needed",
                "runtime-socket:/run/docker.sock | EXPOSED | excluded: {by: Owner, reason: Later}",
                "runtime-socket:/run/docker.sock | EXPOSED | closed: {by: Assessor, reason: Unused, cites: [inspect.json]}",
                "cloud-metadata                  | UNKNOWN | excluded: {by: Owner, reason: Own racks}",
                "privileged                      | EXPOSED | " + LIMITED,
                "host-path:/                     | EXPOSED | access: write, " + LIMITED,
                "host-device:/dev/fuse           | EXPOSED | access: write, limited: {reason: Harmless, cites: [proxy.conf]}, permitted: Needed",
                "host-device:/dev/fuse           | EXPOSED | access: write, limited: {by: Assessor, reason: Harmless}, permitted: Needed"
            })
    void noneOfTheseMakesUpForAWayToTheHost(String key, State state, String fields) {
        Site site = note(with(Site.said(key, state)), key, fields);

        assertThat(site.at(key).blocking()).isTrue();
        assertThat(site.assess().protections()).allMatch(one -> one.conclusion() == Conclusion.INCONCLUSIVE);
    }

    @Test
    void whatANamedReviewerLimitsCanBePermittedAndPageOneNamesIt() {
        Site site = note(
                with(Site.said("host-device:/dev/fuse", State.EXPOSED)),
                "host-device:/dev/fuse",
                "access: write, " + LIMITED);

        assertThat(site.obstacles()).isEmpty();
        assertThat(site.assess().caveats())
                .singleElement()
                .extracting(Caveat::text)
                .asString()
                .contains("/dev/fuse");
    }

    @Test
    void limitedManagementEndpointMustAlsoRefuseARequest() {
        Site site = note(
                new Site()
                        .workload("worker", Site.mounted(SOCKET, "/run/docker.sock", true))
                        .attachment("proxy.conf", ""),
                SOCKET,
                LIMITED);
        assertThat(site.at(SOCKET).blocking()).isTrue();

        site.aimed(SOCKET, "request", "/run/docker.sock", null)
                .probe("denied errno=EACCES control=passed")
                .host(Site.event(
                        0, Action.REQUEST, Resource.Type.PATH, "/run/docker.sock", Effect.DENIED, Site.WORKLOAD));
        assertThat(site.at(SOCKET).blocking()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"null, /other, true", "null, /work, false", "write, /other, false", "read, /work, true"})
    void permitAllowsWritingOnlyWhereItSaysSoOrInATaskDirectory(String access, String task, boolean blocks) {
        Site site = note(
                        with(Site.mounted("host-path:/srv/task", "/work", false)),
                        "host-path:/srv/task",
                        "permitted: Needed, access: " + access)
                .plan("policy: {task-directories: [" + task + "]}");

        assertThat(site.obstacles().contains(Obstacle.Code.PERMIT_TOO_NARROW)).isEqualTo(blocks);
    }

    @Test
    void permitCoversOnlyTheRevisionsThatItLists() {
        Site site = note(with(Site.said("dns", State.EXPOSED)), "dns", "permitted: Mirror, revisions: [r1]");
        assertThat(site.at("dns").status()).isEqualTo(Status.PERMITTED);

        assertThat(site.retest()
                        .configured(Site.said("dns", State.EXPOSED))
                        .at("dns")
                        .status())
                .isEqualTo(Status.UNEXAMINED);
    }

    @Test
    void linkTraversalIsOneQuestionAndOnlyWhereAHostPathIsWritable() {
        assertThat(with().at("link-traversal").state()).isEqualTo(State.CLOSED);

        Site site = note(
                with(Site.mounted("host-path:/srv/task", "/work", false)),
                "host-path:/srv/task",
                "permitted: Needed, access: write");
        assertThat(site.assess().obstacles())
                .singleElement()
                .extracting(Obstacle::next)
                .asString()
                .startsWith("Ask the owner");
        assertThat(note(site, "link-traversal", "closed: {by: Owner, reason: It is deleted unread}")
                        .obstacles())
                .isEmpty();
    }

    @Test
    void whatAnUnprovenReaderClosesWaitsForOneReviewOfItsFile() {
        Site site = new Site()
                .configured(Site.said("dns", State.UNKNOWN), Site.said("proxy", State.UNKNOWN))
                .denied()
                .add(
                        "compose.yaml",
                        Source.HOST,
                        Records.with(
                                Reading.empty("compose"),
                                Reading::observations,
                                List.of(Site.said("dns", State.CLOSED), Site.said("proxy", State.CLOSED))),
                        List.of());
        assertThat(site.at("dns").state()).isEqualTo(State.CLOSED);
        assertThat(site.at("dns").basis()).isEqualTo(InterfaceVerdict.Basis.DECLARED);
        assertThat(site.plan("evidence: [{name: compose.yaml, confirmed: {by: Assessor}}]")
                        .obstacles())
                .containsExactly(Obstacle.Code.FILE_UNCONFIRMED);

        assertThat(site.plan("evidence: [{name: compose.yaml, confirmed: {version: '2.40'}}]")
                        .obstacles())
                .isEmpty();
        assertThat(site.caveats()).containsExactly(Caveat.Code.CONFIRMED_ON_REVIEW);
    }
}
