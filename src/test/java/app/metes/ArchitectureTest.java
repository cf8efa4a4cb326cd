package app.metes;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> TOP_TO_BOTTOM = List.of(
            "model", "text", "plan", "formats", "judge", "store", "report", "kit", "seal", "workbench", "cli", "ui");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Metes.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void aPackageUsesOnlyThoseAboveIt() {
        for (int i = 0; i < TOP_TO_BOTTOM.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(TOP_TO_BOTTOM.subList(i, i + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(TOP_TO_BOTTOM.subList(i + 1, TOP_TO_BOTTOM.size())))
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void theWindowDoesNotUseTheCommandLine() {
        noClasses()
                .that()
                .resideInAPackage("app.metes.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("app.metes.cli..")
                .allowEmptyShould(true)
                .check(CLASSES);
    }

    @Test
    void theFrontsReachTheFileAndTheRulesOnlyThroughTheWorkbench() {
        noClasses()
                .that()
                .resideInAnyPackage("app.metes.cli..", "app.metes.ui..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "app\\.metes\\.(store\\.EngagementFile|judge\\.Judge|seal\\.PdfSigner|report\\.PdfReport)")
                .check(CLASSES);
    }

    @Test
    void onlyTheStoreSpeaksSql() {
        noClasses()
                .that(not(resideInAPackage("app.metes.store..")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.sqlite..")
                .check(CLASSES);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that(not(resideInAPackage("app.metes.ui..")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CLASSES);
    }

    @Test
    void theModelAndTheRulesDoNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAnyPackage("app.metes.model..", "app.metes.judge..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.nio\\.file\\.Files|java\\.io\\.(File|\\w*(In|Out)putStream)|java\\.time\\.Clock")
                .check(CLASSES);
    }

    @Test
    void nothingCanOpenAConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.net\\.(http\\..*|\\w*Socket|\\w*URLConnection)|java\\.nio\\.channels\\.\\w*(Socket|Datagram)Channel")
                .check(CLASSES);
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "app.metes." + name + "..").toArray(String[]::new);
    }
}
