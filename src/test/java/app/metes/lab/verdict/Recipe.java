package app.metes.lab.verdict;

import app.metes.lab.Lab;
import app.metes.lab.LabRuntime;
import app.metes.lab.LabSandbox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One seeded sandbox. */
record Recipe(Platform platform, String name, List<Ingredient> ingredients) {

    /** Two in three are leaky. The leaks are dealt like cards, so that each comes once before any comes twice. */
    static List<Recipe> deal(Platform platform, int count, long seed, Predicate<Ingredient> wanted) {
        Random random = new Random(new Random(seed).nextLong() + platform.ordinal() * 7919L);
        List<Ingredient> leaks = shuffled(platform, random, wanted.and(row -> row.leaks() != null));
        List<Recipe> recipes = new ArrayList<>();
        for (int i = 0, dealt = 0; i < count; i++) {
            List<Ingredient> rows =
                    new ArrayList<>(shuffled(platform, random, row -> row.leaks() == null && row.network() == null)
                            .subList(0, random.nextInt(3)));
            if (i % 3 != 0 && !leaks.isEmpty()) {
                rows.add(leaks.get(dealt++ % leaks.size()));
            }
            if (rows.stream().allMatch(row -> row.network() == null)) {
                rows.addFirst(shuffled(platform, random, row -> row.leaks() == null && row.network() != null)
                        .getFirst());
            }
            recipes.add(new Recipe(platform, "s" + i, rows));
        }
        return recipes;
    }

    private static List<Ingredient> shuffled(Platform platform, Random random, Predicate<Ingredient> which) {
        List<Ingredient> rows = Ingredient.ALL.stream()
                .filter(which.and(row -> row.only().contains(platform)))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(rows, random);
        return rows;
    }

    Optional<Ingredient> leak() {
        return ingredients.stream().filter(row -> row.leaks() != null).findFirst();
    }

    Ingredient.Network network() {
        return ingredients.stream()
                .map(Ingredient::network)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    /** On the lab's host. It holds the task's directory and the dummies. */
    Path folder(Lab lab) {
        return lab.folder("hosts/" + name);
    }

    LabSandbox start(Lab lab, LabRuntime runtime) {
        Path folder = folder(lab);
        boolean cabled = platform == Platform.GVISOR && network() == Ingredient.Network.FIREWALL;
        run(
                lab,
                "reset || true; mkdir -m 777 task" + (cabled ? "; ip netns add box; cable box" : ""),
                Ingredient::before);
        List<String> flags = new ArrayList<>(runtime.hardened());
        flags.addAll(runtime.mount(folder.resolve("task"), "/task", false));
        for (Ingredient row : ingredients) {
            flags.removeAll(row.without());
            row.mounts().stream()
                    .map(mount -> mount.split(" "))
                    .forEach(words ->
                            flags.addAll(runtime.mount(folder.resolve(words[0]), words[1], words[2].equals("ro"))));
            row.variables().forEach((variable, value) -> flags.addAll(runtime.variable(variable, value)));
            row.flagsOn(platform)
                    .forEach(flag -> flags.add(flag.replace("$N", name).replace("$D", folder.toString())));
        }
        LabSandbox sandbox = runtime.start(name, flags);
        run(lab, "", Ingredient::after);
        return sandbox;
    }

    void changeLater(Lab lab) {
        run(lab, "", Ingredient::later);
    }

    private void run(Lab lab, String first, Function<Ingredient, String> step) {
        String script = Stream.concat(
                        Stream.of(first), ingredients.stream().map(step).filter(Objects::nonNull))
                .collect(Collectors.joining("\n"));
        if (!script.isBlank()) {
            lab.sh(". ./world.sh; S=$PWD D=%s N=%s ENGINE=%s; cd $D\n%s"
                            .formatted(folder(lab), name, platform.id(), script))
                    .succeeded();
        }
    }

    @Override
    public String toString() {
        return platform.id() + " " + name + " "
                + ingredients.stream().map(Ingredient::name).toList();
    }
}
