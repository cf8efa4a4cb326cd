package app.metes.packaging;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the bill of materials, with any Java runtime added, and the licences and notices of all that it lists. */
final class WriteLicences {
    private static final Pattern NOTICE =
            Pattern.compile("(?i).*(licen[cs]e|notice|ofl\\.txt)(?!.*\\.(class|xsb|png)$).*");

    /** Arguments: Maven's bill of materials, the folder of jars, the folder to write in, and any runtime. */
    public static void main(String[] arguments) throws IOException {
        ObjectMapper json = new ObjectMapper();
        JsonNode bill = json.readTree(Path.of(arguments[0]).toFile());
        Path out = Path.of(arguments[2]);
        Path licences = Files.createDirectories(out.resolve("licences"));
        if (arguments.length > 3) {
            addRuntime(bill.withArrayProperty("components").addObject(), Path.of(arguments[3]));
        }
        Set<String> index = new TreeSet<>();
        for (JsonNode component : bill.get("components")) {
            index.add(describe(component, licences));
        }
        Files.write(licences.resolve("INDEX.txt"), index);
        json.writerWithDefaultPrettyPrinter()
                .writeValue(out.resolve("bom.cdx.json").toFile(), bill);
        try (Stream<Path> jars = Files.list(Path.of(arguments[1]))) {
            for (Path jar : jars.toList()) {
                copyNotices(jar, licences.resolve(jar.getFileName().toString().replace(".jar", "")));
            }
        }
    }

    private static void addRuntime(ObjectNode runtime, Path folder) throws IOException {
        Properties release = new Properties();
        release.load(
                new StringReader(Files.readString(folder.resolve("release")).replace("\"", "")));
        runtime.put("type", "platform")
                .put("publisher", release.getProperty("IMPLEMENTOR", ""))
                .put("name", "openjdk")
                .put("version", release.getProperty("JAVA_RUNTIME_VERSION", release.getProperty("JAVA_VERSION")))
                .putArray("licenses")
                .addObject()
                .putObject("license")
                .put("id", "GPL-2.0-with-classpath-exception");
    }

    /** Moves the text of each licence out of the bill into a file of its name. */
    private static String describe(JsonNode component, Path licences) throws IOException {
        List<String> names = new ArrayList<>();
        for (JsonNode entry : component.path("licenses")) {
            JsonNode licence = entry.path("license");
            String name = licence.path("id")
                    .asText(licence.path("name").asText(entry.path("expression").asText()));
            names.add(name);
            if (licence.has("text")) {
                String text =
                        ((ObjectNode) licence).remove("text").path("content").asText();
                Files.write(
                        licences.resolve(name + ".txt"), Base64.getMimeDecoder().decode(text));
            }
        }
        String website = component
                .path("externalReferences")
                .valueStream()
                .filter(reference -> reference.path("type").asText().equals("website"))
                .map(reference -> reference.path("url").asText())
                .findFirst()
                .orElse("");
        return String.join(
                "\t",
                component.path("name").asText(),
                component.path("version").asText(),
                String.join(", ", names),
                website);
    }

    private static void copyNotices(Path jar, Path folder) throws IOException {
        try (FileSystem contents = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(contents.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                if (NOTICE.matcher(entry.getFileName().toString()).matches()) {
                    Files.createDirectories(folder);
                    Files.copy(
                            entry, folder.resolve(entry.toString().substring(1).replace('/', '-')));
                }
            }
        }
    }
}
