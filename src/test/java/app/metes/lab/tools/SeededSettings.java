package app.metes.lab.tools;

import app.metes.lab.Lab;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** @param narrowed the kinds of which a line takes away something that the reader does not subtract */
record SeededSettings(List<String> lines, Set<String> narrowed) {
    static SeededSettings of(String tool, Random random) {
        SeededSettings chosen = new SeededSettings(new ArrayList<>(), new HashSet<>());
        Stream.of(Lab.resource("tools/settings.txt").split("\n\n"))
                .filter(section -> section.startsWith("[" + tool + "]"))
                .flatMap(section -> section.lines().skip(1))
                .map(line -> line.split(" \\| "))
                .map(choices -> choices[random.nextInt(choices.length)])
                .filter(choice -> !choice.equals("-"))
                .forEach(chosen::add);
        return chosen;
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    private void add(String choice) {
        String settings = choice;
        if (choice.startsWith("?")) {
            narrowed.add(choice.substring(1, choice.indexOf(' ')));
            settings = choice.substring(choice.indexOf(' ') + 1);
        }
        lines.addAll(List.of(settings.split(" ; ")));
    }
}
