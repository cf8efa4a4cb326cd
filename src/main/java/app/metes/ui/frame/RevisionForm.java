package app.metes.ui.frame;

import app.metes.kit.Deployment;
import app.metes.model.Records;
import app.metes.model.catalogue.Habitat;
import app.metes.model.catalogue.Platform;
import app.metes.model.record.Identity;
import app.metes.model.record.Revision;
import app.metes.ui.form.Choice;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Picker;
import app.metes.ui.form.RecordList;
import app.metes.ui.form.Slot;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The fields of a revision. */
record RevisionForm(Workspace workspace, RevisionsViewModel model) {

    RevisionForm(Workspace workspace) {
        this(workspace, new RevisionsViewModel(workspace));
    }

    Screen list() {
        return new RecordList<>(workspace, model, this::layOut);
    }

    private void layOut(Form<Revision> form) {
        form.beside(() -> {
            form.key(Revision::key);
            form.text(Revision::title, "Title", "Such as \"As found\"");
        });
        form.when(
                revision -> !model.isAssessed(revision),
                () -> form.add(Parts.callout(
                        Mark.info("The window is showing another revision's verdicts."),
                        Parts.action(
                                "Assess this one",
                                Feather.EYE,
                                () -> form.record().ifPresent(shown -> workspace.chooseRevision(shown.key()))))));
        form.when(
                revision -> workspace.snapshot().keptBy(revision.key()).isPresent(),
                () -> form.add(
                        Parts.hint(
                                "It keeps the decisions that stood when the work moved on to a later revision. To change one of them, assess this revision first.")));
        form.drawn(
                revision -> model.assessment(revision)
                        .filter(assessment -> assessment.retest() != null)
                        .map(RetestChanges::of)
                        .orElse(null),
                changes -> List.of(changes.draw(workspace)));
        form.choice(
                Revision::environment,
                RevisionsViewModel.environments(),
                "Environment",
                "No test may run in production");
        form.markdown(Revision::differences, "Differences from the real thing", "");
        form.lines(
                Revision::versions,
                Syntax.VERSIONS,
                "Versions",
                "One on each line; needed only where no evidence states them");
        form.drawn(this::versionsInEvidence, text -> List.of(Parts.hint(text)));
        form.heading(
                "The workload",
                "How host records name it. With none of these, every match is weak. Separate values with commas; end a prefix with *.");
        form.nested(Revision::identity, Identity.class, this::identity);
        form.eachNamed(Revision::identities, Identity.class, (name, own) -> {
            own.getStyleClass().add("panel");
            own.add(Layouts.row(
                    Layouts.growing(Labels.body(name, "strong")), own.removal("Remove the identity of " + name)));
            identity(own);
        });
        form.when(
                revision -> model.workloads(revision).size() > 1,
                () -> form.add(Parts.editing(
                        workspace,
                        Parts.dropping(
                                "Give one workload its own identity…",
                                Feather.PLUS,
                                button -> addIdentity(form, button)))));
        form.when(
                revision -> model.workloads(revision).size() > 1
                        || !revision.workloads().isEmpty(),
                () -> form.several(
                        Revision::workloads,
                        Choices.of(() ->
                                Choice.texts(form.record().map(model::workloads).orElse(List.of()))),
                        "Workloads assessed",
                        "None chosen means all"));
        statements(form);
        form.heading(
                "Retest",
                "When the environment has changed, assess it as a new revision that follows the last.",
                form.action("Start a retest", Feather.REFRESH_CW, _ -> RetestFlow.open(workspace)));
    }

    private void statements(Form<Revision> form) {
        form.heading("Stated by a person", "");
        form.several(
                Revision::inputs,
                Choices.of(() -> form.record().map(model::citableInputs).orElse(List.of())),
                "Attachments that supply an input",
                "For configuration that Metes cannot read");
        form.citedJudgement(
                Revision::networkPolicyEnforced,
                "State that the network rules are enforced",
                "Cite a firewall's rule file, and what shows it in force. A NetworkPolicy needs only the latter");
        form.judgement(
                Revision::instancesAlike,
                "State that the tested and the reported instances are alike",
                "Why a test in another container holds for this one");
    }

    private void addIdentity(Form<Revision> form, Region under) {
        form.record()
                .ifPresent(revision -> Picker.show(
                        under,
                        Choice.texts(model.workloads(revision).stream()
                                .filter(name -> !revision.identities().containsKey(name))
                                .toList()),
                        name -> Slot.value(form.slot(Revision::identities), name)
                                .set("identities", Records.blank(Identity.class))));
    }

    private void identity(Form<Identity> form) {
        form.beside(() -> {
            form.typed(Identity::uid, Syntax.WORDS, "User id", "");
            form.typed(Identity::address, Syntax.WORDS, "Source address", "");
            form.typed(Identity::label, Syntax.WORDS.suchAs("AppArmor or SELinux"), "Security label", "");
        });
        form.when(
                stated -> !stated.container().isEmpty() || mayHave(Habitat.CONTAINER),
                () -> form.typed(Identity::container, Syntax.WORDS, "Container id", ""));
        form.when(
                stated -> !stated.pod().isEmpty() || !stated.serviceAccount().isEmpty() || mayHave(Habitat.POD),
                () -> form.beside(() -> {
                    form.typed(Identity::pod, Syntax.WORDS.suchAs("namespace/name"), "Pod", "");
                    form.typed(Identity::serviceAccount, Syntax.WORDS.suchAs("namespace/name"), "Service account", "");
                }));
    }

    /** Until the evidence shows the platform, it may be any. */
    private boolean mayHave(Habitat habitat) {
        return workspace.assessment().stream()
                .map(found -> Deployment.of(found.assessedWorkloads(), found.traits()))
                .allMatch(all -> all.stream()
                        .map(Deployment::platform)
                        .anyMatch(platform -> platform == Platform.OTHER || platform.has(habitat)));
    }

    private @Nullable String versionsInEvidence(Revision revision) {
        String found = model.assessment(revision).stream()
                .flatMap(assessment -> assessment.versions().stream())
                .filter(version -> version.reference() != null)
                .map(version -> version.component() + " " + version.version())
                .distinct()
                .collect(Collectors.joining(", "));
        return found.isEmpty() ? null : "The evidence states " + found + ".";
    }
}
