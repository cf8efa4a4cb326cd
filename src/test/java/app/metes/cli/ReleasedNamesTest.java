package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.model.Term;
import app.metes.model.assessment.Drift;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Section;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No command, flag, JSON field or term of a release may disappear. A release's list is never written again. */
class ReleasedNamesTest {
    private static final Path RELEASES = Path.of("src/test/resources/released-names");
    private static final Path FILES = Path.of("src/test/resources/format-1");

    private final Set<String> names = new TreeSet<>();

    @Test
    void everyReleasedNameIsStillThere(@TempDir Path folder) throws IOException {
        MetesCommand.commandLine().getSubcommands().forEach((name, command) -> {
            names.add(name);
            command.getCommandSpec().optionsMap().keySet().forEach(flag -> names.add(name + " " + flag));
        });
        declared("assessment.json ", HandOver.class);
        declared("drift --json ", Drift.class);
        Section.REPORTED.forEach(section -> declared("plan " + section.id(), section.type()));
        Path engagement = Files.copy(FILES.resolve("engagement.metes"), folder.resolve("one.metes"));
        Path trusted = FILES.resolve("assessor.pem");
        Path configuration = Shared.workedExample().resolve("inspect-r1.json");
        printed("inspect", configuration);
        printed("history", engagement);
        printed("merge", engagement, Files.copy(engagement, folder.resolve("two.metes")));
        printed("verify", engagement);
        printed("verify", FILES.resolve("assessment.pdf"), "--trust", trusted);
        printed("verify", FILES.resolve("bundle.zip"), "--trust", trusted);
        printed("drift", FILES.resolve("assessment.pdf"), configuration, "--trust", trusted);

        String release = System.getProperty("metes.release");
        if (release != null) {
            Files.write(RELEASES.resolve(release + ".txt"), names, StandardOpenOption.CREATE_NEW);
        }
        try (Stream<Path> lists = Files.list(RELEASES)) {
            assertThat(lists)
                    .isNotEmpty()
                    .allSatisfy(list -> assertThat(Files.readAllLines(list))
                            .filteredOn(name -> !names.contains(name))
                            .isEmpty());
        }
    }

    private void declared(String path, Class<?> type) {
        declared(path, Json.MAPPER.constructType(type));
    }

    private void declared(String path, JavaType type) {
        if (type.isContainerType()) {
            declared(path + "/*", type.getContentType());
        } else if (type.isEnumType() && type.isTypeOrSubTypeOf(Term.class)) {
            Stream.of(type.getRawClass().getEnumConstants())
                    .forEach(term -> names.add(path + " = " + ((Term) term).id()));
        } else if (type.isRecordType()) {
            var described = Json.MAPPER.getSerializationConfig().introspect(type);
            if (described.findJsonValueAccessor() == null) {
                described.findProperties().forEach(field -> {
                    names.add(path + "/" + field.getName());
                    declared(path + "/" + field.getName(), field.getPrimaryType());
                });
            }
        }
    }

    private void printed(Object... command) {
        Run run =
                Run.metes(Stream.concat(Stream.of(command), Stream.of("--json")).toArray());
        fields(command[0] + " --json ", run.json());
    }

    private void fields(String path, JsonNode value) {
        if (value.isArray()) {
            value.forEach(item -> fields(path + "/*", item));
        }
        value.propertyStream().forEach(field -> {
            names.add(path + "/" + field.getKey());
            fields(path + "/" + field.getKey(), field.getValue());
        });
    }
}
