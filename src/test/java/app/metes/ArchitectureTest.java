package app.metes;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
            "harden",
            "seal",
            "workbench",
            "cli",
            "ui");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(Metes.class.getProtectionDomain().getCodeSource().getLocation());
    private static final DescribedPredicate<JavaClass> FRONTS = resideInAnyPackage(packages(List.of("cli", "ui")));
    private static final Predicate<JavaClass> BEHIND_THE_WORKBENCH =
            resideInAnyPackage(packages(List.of("store", "judge", "evidence", "seal")));
    private static final Predicate<HasName> FILES_AND_KEYS = nameMatching(
            "java\\.(nio\\.file\\.Files|nio\\.channels\\.FileChannel|io\\.\\w*File\\w*|sql\\..*|security\\.(KeyStore|Signature))");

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

    /** All else, and so all that signs or verifies, has only the checked log to go by. */
    @Test
    void onlyStatusSearchAndTheWindowsStartTakeRecordsFromTheCache() {
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(
                                access -> access.getTarget()
                                        .getFullName()
                                        .matches(
                                                "app\\.metes\\..*\\.(Engagement(File)?\\.(openToShow|shown|memo)|Recall\\.<init>)\\(.*"))
                        .map(access -> access.getOriginOwner().getSimpleName()))
                .containsOnly(
                        "Engagement",
                        "Recall",
                        "AssessAhead",
                        "StatusCommand",
                        "SearchCommand",
                        "SearchEngagement",
                        "ReadEvidence",
                        "HeadStart",
                        "Assessing",
                        "EditWriter",
                        "Workspace");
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
    void theFrontsTakeOnlyValuesFromBehindTheWorkbench() {
        assertThat(fronts().flatMap(front -> front.getDirectDependenciesFromSelf().stream()))
                .filteredOn(
                        use -> BEHIND_THE_WORKBENCH.test(use.getTargetClass().getBaseComponentType()))
                .filteredOn(use -> !isValue(use.getTargetClass().getBaseComponentType()))
                .extracting(Dependency::getDescription)
                .isEmpty();
    }

    /** A value's method can still act, as {@code Trust.read} and {@code KeySource.unlock} do. */
    @Test
    void theFrontsReachNoFileOrKeyThroughThoseValues() {
        assertThat(fronts().flatMap(front -> front.getAccessesFromSelf().stream()))
                .filteredOn(access -> BEHIND_THE_WORKBENCH.test(access.getTargetOwner()))
                .filteredOn(access -> reachable(access, ArchitectureTest::accessesOfItsTarget)
                        .anyMatch(next -> FILES_AND_KEYS.test(next.getTargetOwner())))
                .extracting(JavaAccess::getDescription)
                .isEmpty();
    }

    @Test
    void theFrontsDoNotDrawThePdf() {
        noClasses()
                .that(FRONTS)
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("app.metes.report.PdfReport")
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
    void theRulesKnowNoFormatAndCompileNoPattern() {
        noClasses()
                .that()
                .resideInAPackage("app.metes.judge..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("app.metes.formats..", "java.util.regex..")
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

    private static Stream<JavaClass> fronts() {
        return CLASSES.stream().filter(FRONTS);
    }

    /** So are its parts: {@code Removal} is a record, but it holds the open file. */
    private static boolean isValue(JavaClass type) {
        return reachable(type, ArchitectureTest::parts)
                .allMatch(part -> part.isRecord()
                        || part.isEnum()
                        || part.isAssignableTo(Exception.class)
                        || (part.isInterface() && part.reflect().isSealed()));
    }

    private static Stream<JavaClass> parts(JavaClass type) {
        Stream<JavaClass> held = type.getFields().stream()
                .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
                .flatMap(field -> field.getAllInvolvedRawTypes().stream());
        return Stream.concat(held, type.getSubclasses().stream()).filter(BEHIND_THE_WORKBENCH);
    }

    private static Stream<JavaAccess<?>> accessesOfItsTarget(JavaAccess<?> access) {
        return access.getTarget().resolveMember().orElse(null) instanceof JavaCodeUnit code
                        && CLASSES.contain(code.getOwner().getName())
                ? code.getAccessesFromSelf().stream()
                : Stream.empty();
    }

    private static <T> Stream<T> reachable(T start, Function<T, Stream<T>> next) {
        Set<T> seen = new HashSet<>(Set.of(start));
        Deque<T> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            next.apply(waiting.pop()).filter(seen::add).forEach(waiting::add);
        }
        return seen.stream();
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "app.metes." + name + "..").toArray(String[]::new);
    }
}
