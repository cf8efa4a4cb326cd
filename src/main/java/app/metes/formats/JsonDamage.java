package app.metes.formats;

import app.metes.formats.spi.Sample;
import app.metes.model.fact.Place;
import app.metes.model.fact.Warning;
import app.metes.text.LeadingText;
import app.metes.text.Limits;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;

/** Tells JSON that no reader recognises because it is broken from JSON that is merely foreign. */
final class JsonDamage {
    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING)
                    .build())
            .build();

    private JsonDamage() {}

    /** Only the first value counts, so that a foreign log that was cut off can still be mapped. */
    static Optional<Warning> inFirstValue(Sample sample) {
        if (sample.bodyStart() > 0 && !sample.name().toLowerCase(Locale.ROOT).contains(".json")) {
            return Optional.empty();
        }
        try (JsonParser parser = LENIENT.createParser(new StringReader(LeadingText.json(sample.text())))) {
            parser.nextToken();
            parser.skipChildren();
            return Optional.empty();
        } catch (StreamConstraintsException _) {
            return Optional.of(new Warning(
                    Place.WHOLE_FILE, "the JSON passes a limit, such as " + Limits.NESTING + " levels of nesting."));
        } catch (JsonProcessingException e) {
            boolean cut = e instanceof JsonEOFException
                    || String.valueOf(e.getMessage()).contains("end-of-input");
            return Optional.of(new Warning(
                    Place.atLine(e.getLocation() == null ? 0 : e.getLocation().getLineNr()),
                    cut
                            ? "the JSON ends too soon, so the file was cut off. Collect it again."
                            : "the JSON is damaged here. Fix it, or collect it again."));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
