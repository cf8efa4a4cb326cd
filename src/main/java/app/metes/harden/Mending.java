package app.metes.harden;

import app.metes.model.Term;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.text.Node;
import app.metes.text.Shipped;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The smallest change of configuration that closes an interface.
 *
 * @param diff lines that start with a space, a minus or a plus. Words in capitals stand for the owner's own names.
 */
public record Mending(List<String> diff, @Nullable String note) {
    private static final Node TABLE = Shipped.yaml(Mending.class, "mendings.yaml");

    /** Text that means the same unquoted in a shell, in YAML and in a Markdown fence. */
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./~][\\p{L}\\p{N}_./:@+-]*");

    /** Empty where no small change closes it on this platform. */
    public static Optional<Mending> of(InterfaceVerdict verdict, Platform platform) {
        return of(verdict.key(), verdict.inside().stream().findFirst().orElse("/PATH"), platform);
    }

    /** For {@code Finding.change}. */
    public String markdown() {
        return "Remove the lines marked with a minus, and add those marked with a plus.\n\n```diff\n"
                + String.join("\n", diff) + "\n```" + (note == null ? "" : "\n\n" + note);
    }

    static Optional<Mending> of(InterfaceKey key, String inside, Platform platform) {
        UnaryOperator<String> fill = line -> line.replace("{inside}", plain(inside, "/PATH"))
                .replace("{target}", plain(Objects.requireNonNullElse(key.target(), ""), "TARGET"));
        return rowsOf(key.kind())
                .map(row -> new Mending(
                        diff(row, platform).stream().map(fill).toList(),
                        row.get("note").text()))
                .filter(mending -> !mending.diff.isEmpty())
                .findFirst();
    }

    /** Where a row's lines stand. */
    enum Part implements Term {
        RUN,
        COMPOSE,
        CONTAINER,
        POD
    }

    /** The lines that close a kind which is open by default, with those that they stand under. Empty for any other kind. */
    static String addition(Kind kind, Part part) {
        List<String> lines = rowsOf(kind.id())
                .flatMap(row -> row.get(part.id()).textOr("").lines())
                .toList();
        return lines.stream().anyMatch(line -> line.startsWith("-"))
                ? ""
                : lines.stream().map(line -> line.substring(2)).collect(Collectors.joining("\n"));
    }

    static Optional<String> noteOn(Kind kind) {
        return rowsOf(kind.id())
                .flatMap(row -> row.get("note").texts().stream())
                .findFirst();
    }

    private static Stream<Node> rowsOf(String kind) {
        return TABLE.items().stream()
                .filter(row -> row.get("interfaces").texts().contains(kind));
    }

    private static List<String> diff(Node row, Platform platform) {
        return switch (platform) {
            case DOCKER, PODMAN -> {
                List<String> flags =
                        lines(row, "run", 2).map(line -> line + " \\").toList();
                yield flags.isEmpty()
                        ? flags
                        : Stream.of(List.of("  " + platform.id() + " run \\"), flags, List.of("    IMAGE"))
                                .flatMap(List::stream)
                                .toList();
            }
            case COMPOSE -> under(lines(row, "compose", 4), "  services:", "    SERVICE:");
            case KUBERNETES -> {
                List<String> container =
                        under(lines(row, "container", 6), "    containers:", "      - name: CONTAINER");
                List<String> all = under(Stream.concat(container.stream(), lines(row, "pod", 2)), "  spec:");
                if (!all.isEmpty() && row.has("object")) {
                    all.add("+ ---");
                }
                lines(row, "object", 0).forEach(all::add);
                yield all;
            }
            default -> List.of();
        };
    }

    private static List<String> under(Stream<String> body, String... heads) {
        List<String> lines = new ArrayList<>(body.toList());
        if (!lines.isEmpty()) {
            lines.addAll(0, List.of(heads));
        }
        return lines;
    }

    /** The table marks an unchanged line with a dot, since YAML would drop a leading space. */
    private static Stream<String> lines(Node row, String field, int indent) {
        return row.get(field)
                .textOr("")
                .lines()
                .map(line -> line.substring(0, 1).replace('.', ' ') + " ".repeat(indent) + line.substring(1));
    }

    private static String plain(String text, String otherwise) {
        return PLAIN.matcher(text).matches() ? text : otherwise;
    }
}
