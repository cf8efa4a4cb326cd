package app.metes.formats.config.sandbox;

import app.metes.model.fact.Place;
import app.metes.model.fact.Secret;
import app.metes.secret.SecretScan;
import app.metes.secret.Variables;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The file and the place that show something. */
public record Origin(SourceFile file, Place place) {
    public void warn(String text) {
        file.reading().warn(place, text);
    }

    /** Keeps any credential in this value for masking. */
    public void maskSecrets(String name, String value) {
        Variables.secretsIn(name, value).forEach(secret -> mask(name, secret));
    }

    public void mask(String name, String secret) {
        boolean placeholder =
                (secret.startsWith("${") && secret.endsWith("}")) || (secret.startsWith("$(") && secret.endsWith(")"));
        if (!secret.isBlank() && !placeholder) {
            // Compose files write a dollar sign twice.
            Stream.of(secret, secret.replace("$", "$$"))
                    .distinct()
                    .forEach(spelling -> file.reading().add(new Secret(name, spelling, place)));
        }
    }

    /** Keeps for masking what follows such as {@code --password} in a command's arguments. */
    public void maskArguments(List<String> arguments) {
        String command = arguments.stream()
                .map(argument -> argument.matches("[^\\s=]++=.*\\s.*") ? '"' + argument + '"' : argument)
                .collect(Collectors.joining(" "));
        SecretScan.of(command).forEach(found -> mask(found.kind(), found.wholeIn(command)));
    }
}
