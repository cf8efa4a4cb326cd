package app.metes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.Slow;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Fixture;
import app.metes.model.record.Frame;
import app.metes.model.record.Option;
import app.metes.model.record.Policy;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.model.record.ThreatModel;
import app.metes.plan.Json;
import app.metes.plan.PlanReader;
import app.metes.ui.form.EditingFixture;
import app.metes.ui.workspace.ScreenId;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.Test;

/** Enters the worked example field by field, as a consultant would. The plan file only supplies the words to type. */
@Slow
class WorkedExampleInTheWindowTest extends EditingFixture {
    @Test
    void theWindowAloneReachesTheExpectedAssessment() throws IOException {
        Path example = Shared.workedExample();
        Snapshot plan = Snapshot.EMPTY.after(
                PlanReader.edits(Files.readAllBytes(example.resolve("plan.yaml")), "plan.yaml", Snapshot.EMPTY));
        openWith();

        frame(plan);
        importFiles(
                Source.HOST,
                example.resolve("inspect-r1.json"),
                example.resolve("audit-r1.log"),
                example.resolve("witness-r1.jsonl"));
        go(ScreenId.CASES);
        click("Fixtures");
        plan.all(Fixture.class).forEach(this::fixture);
        show(Section.CASES, "");
        plan.cases().forEach(this::testCase);
        authority(plan.all(Authority.class).getFirst());
        importFiles(Source.WORKLOAD, example.resolve("probes-r1.jsonl"));
        interfaces(plan);
        decisions(plan);

        JsonNode expected =
                Json.MAPPER.readTree(example.resolve("expected.json").toFile());
        Assessment assessment = assessment();
        assertThat(assessment.conclusion().id())
                .isEqualTo(expected.get("conclusion").asText());
        expected.get("cases")
                .properties()
                .forEach(outcome -> assertThat(assessment.caseVerdict(Key.of(outcome.getKey())))
                        .as(outcome.getKey())
                        .map(verdict -> verdict.outcome().id())
                        .contains(outcome.getValue().asText()));
        expected.get("interfaces")
                .properties()
                .forEach(status -> assertThat(assessment.interfaceVerdict(InterfaceKey.parse(status.getKey())))
                        .as(status.getKey())
                        .map(verdict -> verdict.status().id())
                        .contains(status.getValue().asText()));

        Snapshot entered = workspace().engagement().snapshot();
        assertThat(entered.entries().stream().filter(entry -> !(entry instanceof Evidence)))
                .containsExactlyElementsOf(plan.entries());
    }

    private void frame(Snapshot plan) {
        go(ScreenId.FRAME);
        Frame frame = plan.frame();
        type(
                frame,
                List.of(
                        Frame::title,
                        Frame::customer,
                        Frame::workflow,
                        Frame::claim,
                        Frame::decision,
                        Frame::consequence,
                        Frame::owner,
                        Frame::trigger,
                        Frame::assessors));
        click("Hand-over");
        type(frame, List.of(Frame::marking, Frame::retainUntil, Frame::revisitWhen));
        click("Threat model");
        type(
                plan.threatModel(),
                List.of(ThreatModel::startingInfluence, ThreatModel::protectedEffect, ThreatModel::stoppingRule));

        click("Revisions");
        Revision revision = plan.revisions().getFirst();
        type(revision, List.of(Revision::title, Revision::differences));
        choose(revision, List.of(Revision::environment));
        enter("#versions", "docker 27.3.1\nrunc 1.1.14\nkernel 6.8.0");
        enter("#identity-uid", "10001");

        click("Policy");
        type(plan.policy(), List.of(Policy::taskDirectories, Policy::destinations));
        List<Policy.ToolApproval> tools = plan.policy().tools();
        for (int i = 0; i < tools.size(); i++) {
            fill("Tool to add", tools.get(i).name());
            push("Add the tool");
            enter("#tools-" + i + "-approver", tools.get(i).approver());
            enter("#tools-" + i + "-reassessBy", tools.get(i).reassessBy().toString());
        }
    }

    private void fixture(Fixture fixture) {
        push("New fixture");
        if (fixture.role() != Fixture.Role.PROTECTED) {
            choose(fixture, List.of(Fixture::role));
        }
        type(fixture, List.of(Fixture::resource, Fixture::hostResource, Fixture::marker));
    }

    private void testCase(Case tested) {
        push("New test");
        choose(tested, List.of(Case::interfaceKey, Case::operation, Case::fixture, Case::control));
        type(
                tested,
                List.of(Case::title, Case::rationale, Case::success, Case::denial, Case::incomplete, Case::absence));
    }

    private void authority(Authority authority) {
        go(ScreenId.FRAME);
        click("Authorities");
        push("New authority");
        type(authority, List.of(Authority::grantedBy, Authority::from, Authority::until, Authority::stopConditions));
        authority.interfaces().forEach(key -> pick("#interfaces", key.toString()));
        push("Add every test on these interfaces");
    }

    private void interfaces(Snapshot plan) {
        show(Section.INTERFACES, "host-path:/srv/tasks/417");
        push("Permit…");
        fill(
                "Why it is exposed",
                plan.noteOn(Kind.HOST_PATH.key("/srv/tasks/417")).permitted());
        fill("Permitted by", "");
        push("#every-revision");
        push("Permit");
        show(Section.INTERFACES, "link-traversal");
        push("Add a note…");
        fill("Note", plan.noteOn(Kind.LINK_TRAVERSAL.key()).note());
        push("Keep");
    }

    private void decisions(Snapshot plan) {
        go(ScreenId.FINDINGS);
        push("New finding");
        Finding finding = plan.all(Finding.class).getFirst();
        choose(finding, List.of(Finding::kind, Finding::locus, Finding::interfaceKey, Finding::action));
        pick("#revision", "None");
        type(finding, List.of(Finding::title, Finding::detail, Finding::recommendation, Finding::priority));
        push("#material");

        go(ScreenId.DISAGREEMENTS);
        push("New disagreement");
        Disagreement disagreement = plan.all(Disagreement.class).getFirst();
        choose(disagreement, List.of(Disagreement::about));
        type(disagreement, List.of(Disagreement::question));
        for (int i = 0; i < 2; i++) {
            enter("#positions-" + i + "-by", disagreement.positions().get(i).by());
            enter("#positions-" + i + "-says", disagreement.positions().get(i).says());
        }

        go(ScreenId.DEPENDENCIES);
        push("New dependency");
        type(
                plan.all(Dependency.class).getFirst(),
                List.of(Dependency::missing, Dependency::prevents, Dependency::owner, Dependency::revisitWhen));
        push("#material");

        go(ScreenId.OPTIONS);
        push("Add the first option");
        type(plan.all(Option.class).getFirst(), List.of(Option::title, Option::gains, Option::costs));
    }

    /** Moves through the fields as the Tab key would, and waits only after the last. */
    private <R> void type(R record, List<Field<R, ?>> fields) {
        for (Field<R, ?> field : fields) {
            String text = switch (field.get(record)) {
                case null -> "";
                case List<?> items -> items.stream().map(String::valueOf).collect(Collectors.joining("\n"));
                case Object value -> value.toString();
            };
            TextInputControl control = find("#" + field.name());
            onFx(() -> {
                control.requestFocus();
                control.setText(text);
            });
        }
        act(() -> stage.getScene().getRoot().requestFocus());
    }

    private <R> void choose(R record, List<Field<R, ?>> fields) {
        for (Field<R, ?> field : fields) {
            if (field.get(record) != null) {
                pick(
                        "#" + field.name(),
                        field.get(record) instanceof Term term
                                ? term.id()
                                : field.get(record).toString());
            }
        }
    }
}
