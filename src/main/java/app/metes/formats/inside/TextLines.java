package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.fact.Place;
import java.util.function.BiPredicate;

/** Walks a command's output, and counts as skipped each line that its reader does not understand. */
final class TextLines {
    /** Far longer than any line of these commands, so a pattern never meets a huge one. */
    private static final int LONGEST = 1 << 16;

    private TextLines() {}

    /** Undoes what a web page or word processor does to spaces and hyphens. */
    private static String asPrinted(String line) {
        return line.replace('\u00a0', ' ').replace('–', '-').replace('—', '-').strip();
    }

    /** @param reader takes each stripped line that is not blank, and says whether it understood */
    static void read(Document document, ReadingBuilder reading, BiPredicate<String, Place> reader) {
        long number = 0;
        for (String line : document.lines()) {
            Place place = Place.atLine(++number);
            if (!asPrinted(line).isEmpty() && (line.length() > LONGEST || !reader.test(asPrinted(line), place))) {
                reading.skip(place, "The line is not part of this command's output, or was cut off.");
            }
        }
    }
}
