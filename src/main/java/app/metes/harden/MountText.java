package app.metes.harden;

import app.metes.formats.config.docker.DockerMounts;
import app.metes.formats.config.docker.Interpolated;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A mount as {@code --volume}, {@code --mount} or Compose's short form writes it. */
record MountText(String text, boolean hasFields) {
    /** Any user may write there and run what it wrote, as in the folder that it replaces. */
    static String emptyFolder(String inside) {
        return inside + ":rw,exec,mode=1777";
    }

    String inside() {
        if (hasFields) {
            Map<String, String> fields = DockerMounts.fields(text);
            return Stream.of("target", "destination", "dst", "dest")
                    .flatMap(name -> Stream.ofNullable(fields.get(name)))
                    .findFirst()
                    .orElse("");
        }
        List<String> parts = Interpolated.split(text, ':');
        return parts.get(Math.min(1, parts.size() - 1));
    }

    String readOnly() {
        return withOptions(options -> Stream.concat(
                options.filter(option -> !option.matches("(?i)(rw|ro|readonly)(=.*)?|bind-recursive=writable")),
                Stream.of(hasFields ? "readonly" : "ro")));
    }

    String unshared() {
        return withOptions(
                options -> options.map(option -> option.replaceFirst("^(bind-propagation=)?r?shared$", "$1rprivate")));
    }

    private String withOptions(UnaryOperator<Stream<String>> change) {
        List<String> parts = Interpolated.split(text, ':');
        if (!hasFields && parts.size() < 2) {
            return text;
        }
        String options = hasFields ? text : parts.size() > 2 ? parts.get(2) : "";
        return (hasFields ? "" : parts.get(0) + ":" + parts.get(1) + ":")
                + change.apply(Interpolated.split(options, ',').stream().filter(option -> !option.isEmpty()))
                        .collect(Collectors.joining(","));
    }
}
