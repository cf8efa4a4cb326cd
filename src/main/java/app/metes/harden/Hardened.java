package app.metes.harden;

import app.metes.formats.spi.Document;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A whole corrected configuration. It holds no secret.
 *
 * @param notes what the owner must know before using it, such as a setting that could not be carried over
 * @param unexplained what was seen in the sandbox and should be closed, but no setting of its configuration opens
 */
public record Hardened(
        Form form, String text, List<String> workloads, List<String> notes, List<InterfaceKey> unexplained) {
    static final String HEADING = "# Hardened by Metes. Read it before you use it.\n";

    public enum Form implements Term {
        COMMAND("docker-run", "hardened.sh", "run command"),
        COMPOSE("compose", "compose.hardened.yaml", "Compose file"),
        MANIFEST("kubernetes", "hardened.yaml", "manifest");

        private final String format;
        private final String fileName;
        private final String noun;

        Form(String format, String fileName, String noun) {
            this.format = format;
            this.fileName = fileName;
            this.noun = noun;
        }

        public String fileName() {
            return fileName;
        }

        public String noun() {
            return noun;
        }

        public Document document(String text) {
            return Document.of(fileName, text).as(format);
        }

        /** Empty for a format that cannot be corrected. */
        public static Optional<Form> of(String format) {
            return format.matches("(docker|podman|nerdctl)-inspect")
                    ? Optional.of(COMMAND)
                    : Stream.of(values())
                            .filter(form -> form.format.equals(format))
                            .findFirst();
        }
    }
}
