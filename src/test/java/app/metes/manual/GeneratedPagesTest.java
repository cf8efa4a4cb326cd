package app.metes.manual;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.record.Citation;
import app.metes.model.record.Judgement;
import app.metes.model.record.Purge;
import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Fails where a generated part of the manual is stale. {@code -Dmetes.manual=write} rewrites them all. */
class GeneratedPagesTest {
    @Test
    void commands() throws IOException {
        CommandTables commands = new CommandTables();
        Manual.holds("reference/commands.md", "commands", commands.index());
        Manual.holds("reference/commands.md", "common arguments", commands.commonArguments());
        Manual.holds("reference/commands.md", "each command", commands.details());
    }

    @Test
    void formats() throws IOException {
        for (FormatTables.Family family : FormatTables.Family.values()) {
            Manual.holds("reference/formats.md", family.name().toLowerCase(Locale.ROOT), FormatTables.of(family));
        }
        Manual.holds("internals/lab.md", "declared readers", FormatTables.declaredReaders());
    }

    @Test
    void fields() throws IOException {
        FieldTables fields = new FieldTables();
        Manual.holds("reference/plan.md", "citation", fields.fields(Citation.class));
        Manual.holds("reference/plan.md", "judgement", fields.fields(Judgement.class));
        Manual.holds("reference/plan.md", "sections", fields.sections());
    }

    @Test
    void aFieldWithNoMeaningFails() {
        assertThatThrownBy(() -> new FieldTables().fields(Purge.class)).hasMessageContaining("Give Purge a \"@param");
    }

    @Test
    void advisories() throws IOException {
        Manual.holds("reference/advisories.md", "advisories", GuideTables.advisories());
    }

    @Test
    void catalogue() throws IOException {
        Manual.holds("reference/catalogue.md", "kinds", GuideTables.kinds());
    }
}
