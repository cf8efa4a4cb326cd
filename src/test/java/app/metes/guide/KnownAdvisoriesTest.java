package app.metes.guide;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Advisory;
import app.metes.text.Node;
import app.metes.text.Shipped;
import java.util.List;
import org.junit.jupiter.api.Test;

class KnownAdvisoriesTest {
    private static final Node YAML = Shipped.yaml(KnownAdvisories.class, "advisories.yaml");
    private static final List<Advisory> ALL =
            KnownAdvisories.about(YAML.fields().keySet());

    @Test
    void readingByLineGivesWhatTheYamlSays() {
        assertThat(ALL)
                .map(one -> List.of(
                        one.component(), one.id(), one.summary(), one.ranges().size()))
                .isEqualTo(YAML.children().stream()
                        .flatMap(component -> component.children().stream())
                        .map(entry -> List.of(
                                entry.parent().name(),
                                entry.name(),
                                entry.get("summary").text(),
                                entry.get("affects").items().size()))
                        .toList());
    }
}
