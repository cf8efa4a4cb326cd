package app.metes;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> TOP_TO_BOTTOM = List.of(
            "model",
            "text",
            "secret",
            "plan",
            "guide",
            "formats",
            "judge",
            "store",
            "evidence",
            "report",
            "kit",
            "seal",
            "workbench",
            "cli",
            "ui");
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
    void noPackageTakesPartInACycleAtAnyDepth() {
        int deepest = CLASSES.stream()
                .mapToInt(type -> type.getPackageName().split("\\.").length)
                .max()
                .orElseThrow();
        for (int depth = 3; depth <= deepest; depth++) {
            slices().assignedFrom(new PackagesCutAt(depth))
                    .should()
                    .beFreeOfCycles()
                    .check(CLASSES);
        }
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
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
                        "app\\.metes\\.(store\\.EngagementFile|judge\\.Judge|seal\\.pdf\\.PdfSigner|report\\.PdfReport)")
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

    /** Packages below this depth count as part of their parent. */
    private record PackagesCutAt(int depth) implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            List<String> parts = List.of(type.getPackageName().split("\\."));
            return SliceIdentifier.of(String.join(".", parts.subList(0, Math.min(depth, parts.size()))));
        }

        @Override
        public String getDescription() {
            return "packages cut at depth " + depth;
        }
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "app.metes." + name + "..").toArray(String[]::new);
    }
}
