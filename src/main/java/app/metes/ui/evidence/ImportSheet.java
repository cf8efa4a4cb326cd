package app.metes.ui.evidence;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Source;
import app.metes.ui.form.Draft;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.evidence.ImportEvidence;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Asks where each dropped file was collected. A returned run kit answers for itself, unless it is another revision's. */
final class ImportSheet {
    private static final int MOST_LISTED = 40;

    /** A file, folder or archive, with the files that it holds. */
    record Arrival(Path path, ImportEvidence.Proposal proposal) {
        String name() {
            return String.valueOf(Objects.requireNonNullElse(path.getFileName(), path));
        }
    }

    private final Workspace workspace;
    private final List<Arrival> arrivals;
    private final Map<Arrival, SourceChoice> choices = new LinkedHashMap<>();
    private final VBox rows = Layouts.styled(new VBox(), "arrivals");

    ImportSheet(Workspace workspace, List<Arrival> arrivals) {
        this.workspace = workspace;
        this.arrivals = arrivals;
        arrivals.stream()
                .filter(arrival -> arrival.proposal().runKit())
                .forEach(kit -> rows.getChildren().add(kit(kit)));
        List<Arrival> others = arrivals.stream()
                .filter(arrival -> !arrival.proposal().runKit())
                .toList();
        if (others.size() > MOST_LISTED) {
            ask(others, English.count(others.size(), "file"));
        } else {
            others.forEach(arrival -> ask(List.of(arrival), arrival.name()));
        }
    }

    void askForProposal(Key revision) {
        choices.values().forEach(choice -> choice.choose(Source.HOST));
        ask(new Draft<>(ImportEvidence.Request.of(List.of(), revision, null)));
    }

    void ask(Draft<ImportEvidence.Request> request) {
        String revision = String.valueOf(request.get().revision());
        List<String> others = arrivals.stream()
                .map(arrival -> arrival.proposal().revision())
                .filter(named -> named != null && !named.equals(revision))
                .toList();
        if (choices.isEmpty() && others.isEmpty()) {
            run(request.get());
            return;
        }
        others.stream()
                .limit(1)
                .forEach(named -> rows.getChildren()
                        .addFirst(Parts.callout(Mark.warning("This kit was written for revision " + named
                                + ", and the window shows " + revision + ". Check the revision below."))));
        Form<ImportEvidence.Request> form = ReadingFields.form(workspace, request);
        VBox question = new VBox(8, rows);
        if (!choices.isEmpty()) {
            question.getChildren().addFirst(heading());
            question.getChildren().add(SourceChoice.explanation());
        }
        BooleanExpression answered = choices.values().stream()
                .distinct()
                .<BooleanExpression>map(SourceChoice::answered)
                .reduce(new SimpleBooleanProperty(true), BooleanExpression::and);
        Sheet sheet = new Sheet("Import evidence", question, form).wide(660);
        workspace.services().ask(sheet.attempt("Import", answered, () -> {
            if (form.complete()) {
                sheet.close();
                run(request.get());
            }
        }));
    }

    private void run(ImportEvidence.Request shared) {
        Map<Optional<Source>, List<Path>> groups = arrivals.stream()
                .collect(Collectors.groupingBy(
                        arrival -> Optional.ofNullable(choices.get(arrival)).map(SourceChoice::chosen),
                        LinkedHashMap::new,
                        Collectors.mapping(Arrival::path, Collectors.toList())));
        List<ImportEvidence.Request> requests = groups.entrySet().stream()
                .map(group -> Records.with(
                        Records.with(shared, ImportEvidence.Request::paths, group.getValue()),
                        ImportEvidence.Request::source,
                        group.getKey().orElse(null)))
                .toList();
        ImportEvidence action = new ImportEvidence(workspace.engagement());
        List<ImportEvidence.Result> done = new CopyOnWriteArrayList<>();
        workspace.run(
                "Importing",
                progress -> {
                    requests.forEach(request -> done.add(action.run(request, progress)));
                    return new MaskSecrets(workspace.engagement()).run(ImportOutcome.together(done));
                },
                result -> ImportFlow.report(workspace, result),
                failure -> stopped(failure, ImportOutcome.together(done)));
    }

    /** Each source's files are one change, so one source's may be in when the other's are cancelled. */
    private void stopped(Throwable failure, ImportEvidence.Result before) {
        if (before.changed()) {
            workspace
                    .services()
                    .warn(WindowServices.describe(failure) + " Before that: " + new ImportOutcome(before).summary());
        } else {
            workspace.services().fail(failure);
        }
    }

    private Node heading() {
        HBox heading = Layouts.row(Layouts.growing(
                Labels.body(choices.size() == 1 ? "Where was it collected?" : "Where was each collected?", "strong")));
        if (choices.values().stream().distinct().count() > 1) {
            for (Source source : Source.values()) {
                heading.getChildren()
                        .add(Buttons.link(
                                "All " + SourceChoice.words(source).toLowerCase(Locale.ROOT),
                                () -> choices.values().forEach(choice -> choice.choose(source))));
            }
            heading.setSpacing(16);
        }
        return heading;
    }

    private void ask(List<Arrival> together, String name) {
        SourceChoice choice = new SourceChoice(name);
        together.forEach(arrival -> choices.put(arrival, choice));
        int files = together.getFirst().proposal().files().size();
        Label label = Labels.line(
                together.size() == 1 && files > 1 ? name + " (" + English.count(files, "file") + ")" : name);
        label.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        label.setGraphic(new FontIcon(files > 1 ? Feather.FOLDER : Feather.FILE));
        rows.getChildren().add(Layouts.row(Layouts.growing(label), choice));
    }

    private static Node kit(Arrival kit) {
        VBox files = new VBox(2);
        Layouts.addInBatches(files, kit.proposal().files(), 12, file -> {
            Label source = Labels.line(SourceChoice.words(file.source()), "field-hint");
            source.setMinWidth(Region.USE_PREF_SIZE);
            return Layouts.row(Layouts.growing(Labels.line(file.name())), source);
        });
        return Layouts.panel(
                Labels.body(kit.name() + " is a returned run kit, so each file's folder gives its source.", "strong"),
                files);
    }
}
