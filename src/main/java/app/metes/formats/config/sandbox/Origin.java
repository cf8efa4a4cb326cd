package app.metes.formats.config.sandbox;

import app.metes.model.fact.Place;
import app.metes.model.fact.Secret;
import app.metes.secret.Variables;
import java.util.List;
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
        String flag = "";
        for (String argument : arguments) {
            int equals = argument.indexOf('=');
            String name = equals > 0 ? argument.substring(0, equals) : flag;
            if (!argument.startsWith("-") || equals > 0) {
                boolean named = name.length() < 64 && !name.isEmpty() && !name.contains(" ");
                String value = argument.substring(equals + 1);
                maskSecrets(named && !value.startsWith("/") ? name : "argument", named ? value : argument);
            }
            flag = argument.startsWith("--") && equals < 0 ? argument : "";
        }
    }
}
