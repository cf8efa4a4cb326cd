package app.metes.plan;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Term;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Citation;
import app.metes.model.record.Judgement;
import app.metes.model.record.KeptDecisions;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlanManualTest {
    private static String manual() throws IOException {
        return Files.readString(Path.of("docs/reference/plan.md"));
    }

    @Test
    void everySectionFieldAndChoiceIsDescribed() throws IOException {
        String manual = manual();
        for (Section section : Section.REPORTED) {
            String text = manual.split("### " + section.id() + "\\R")[1].split("\\R##")[0];
            assertThat(text)
                    .as(section.id())
                    .contains(names(section.type()).map("`%s`"::formatted).toList());
        }
    }

    @Test
    void itsExampleApplies() throws IOException {
        String example = manual().split("```yaml")[1].split("```")[0];
        assertThat(PlanReaderTest.apply(Snapshot.EMPTY, example).cases()).hasSize(1);
    }

    /** Citations, judgements, kept decisions and a probe's words are described once, elsewhere. */
    private static Stream<String> names(Class<?> type) {
        if (type == Citation.class
                || type == Judgement.class
                || type == KeptDecisions.class
                || type.getEnclosingClass() == ProbeResult.class) {
            return Stream.empty();
        }
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants()).map(choice -> ((Term) choice).id());
        }
        if (!PlanFields.isNested(type)) {
            return Stream.empty();
        }
        return PlanFields.of(type).entrySet().stream().flatMap(field -> {
            Class<?> inner = field.getValue().getGenericType() instanceof ParameterizedType list
                    ? (Class<?>) list.getActualTypeArguments()[list.getActualTypeArguments().length - 1]
                    : field.getValue().getType();
            return Stream.concat(Stream.of(field.getKey()), names(inner));
        });
    }
}
