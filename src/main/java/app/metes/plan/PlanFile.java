package app.metes.plan;

import app.metes.model.BadInput;
import app.metes.text.Nearest;
import app.metes.text.Node;
import app.metes.text.Unreadable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The plan being read: it words faults and notices, each with its line. */
final class PlanFile {
    private static final int LISTED_CHOICES = 10;

    private final String name;
    private final List<String> notices = new ArrayList<>();

    PlanFile(String name) {
        this.name = name;
    }

    BadInput fault(Node at, String problem) {
        return BadInput.at(name, at.line(), problem);
    }

    void notice(Node at, String text) {
        notices.add(name + ", line " + at.line() + ": " + text);
    }

    List<String> notices() {
        return List.copyOf(notices);
    }

    /** Names the nearest of the valid names, and lists them where they are few. */
    static String suggestion(String written, Collection<String> valid) {
        String nearest = Nearest.to(written, valid)
                .map(name -> " Did you mean " + Unreadable.quote(name) + "?")
                .orElse("");
        return valid.size() < 2 || valid.size() > LISTED_CHOICES
                ? nearest
                : nearest + " The choices are " + String.join(", ", valid) + ".";
    }
}
