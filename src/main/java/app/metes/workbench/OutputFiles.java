package app.metes.workbench;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Remedy;
import app.metes.model.record.Evidence;
import app.metes.seal.pdf.PdfFiles;
import app.metes.store.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The one rule on replacing a file with an output: nothing that cannot be made again is lost unless the user says so. */
public final class OutputFiles {
    private static final int OPENING = 1024;
    /** PKCS#12, which is a sequence that starts with version 3, or a private key in PEM. */
    private static final Pattern KEY =
            Pattern.compile("(?s)^0(?:\\x80|\\x82..|\\x83...)\\x02\\x01\\x03|-----BEGIN [A-Z ]*PRIVATE KEY");

    /** @param force whether a file that would otherwise be kept may be replaced */
    public record Target(Path path, boolean force) {
        public static Target of(Path path) {
            return new Target(path, false);
        }
    }

    /** What is to be written. Text is known by how Metes begins it, or else by its name. */
    public enum Type {
        PDF("a PDF", ".pdf", "%PDF-"),
        BUNDLE("a bundle", ".zip", "PK.{28}metes-bundle/"),
        REPLY("a reply", ".zip", "PK.{28}metes-reply/"),
        DOCX("a Word document", ".docx", "PK.{28}(?:\\[Content_Types]|_rels/|word/)"),
        ENGAGEMENT("an engagement", ".metes", "SQLite format 3"),
        CSV("a CSV file", ".csv", "(?:...)?\"type\",\"key\""),
        SARIF("a SARIF file", ".sarif", "\\{\\s*\"\\$schema\": \"[^\"]*sarif"),
        JSON("a JSON file", ".json", "\\{\\s*\"format-version\""),
        YAML("a YAML file", ".yaml", "(?:engagement|cases|findings):"),
        HTML("a web page", ".html", "\\s*<!DOCTYPE html>\\s*<html[^>]* class=\"metes-reader\""),
        FIXED_SCRIPT("a fix that Metes wrote", ".sh", "#!/bin/sh\n# Hardened by Metes"),
        FIXED_YAML("a fix that Metes wrote", ".yaml", "# Hardened by Metes"),
        MARKDOWN("a Markdown file", ".md", "# Evidence "),
        TEXT("a text file", ".txt", "Deletion record");

        private final String noun;
        private final String extension;
        private final String opening;

        Type(String noun, String extension, String opening) {
            this.noun = noun;
            this.extension = extension;
            this.opening = opening;
        }

        /** With the dot. */
        public String extension() {
            return extension;
        }

        private boolean describes(Path file, String start) throws IOException {
            boolean beginsSo =
                    Pattern.compile(opening, Pattern.DOTALL).matcher(start).lookingAt();
            return switch (this) {
                case PDF, ENGAGEMENT, REPLY, FIXED_SCRIPT, FIXED_YAML -> beginsSo;
                case BUNDLE -> beginsSo || FileKind.of(file) == FileKind.ENCRYPTED_BUNDLE;
                case DOCX -> beginsSo && holdsWordDocument(file);
                case CSV, SARIF, JSON, YAML, HTML, MARKDOWN, TEXT ->
                    beginsSo
                            || (FileKind.of(file) == FileKind.OTHER
                                    && file.toString()
                                            .toLowerCase(Locale.ROOT)
                                            .replaceFirst("\\.yml$", ".yaml")
                                            .endsWith(extension));
            };
        }
    }

    private OutputFiles() {}

    /**
     * Refuses, before any work, a file that must be kept or a place that cannot be written.
     *
     * @param engagement that the output is made from, if any
     */
    public static void require(Target out, Type type, @Nullable Engagement engagement) {
        requireApart(out.path(), engagement == null ? null : engagement.path(), "the engagement");
        AtomicFiles.requireWritable(out.path());
        if (Files.exists(out.path()) && FileKind.of(out.path()) == FileKind.ENGAGEMENT) {
            throw new BadInput(out.path() + " is an engagement, and is never overwritten. Choose another name.");
        }
        Optional<String> objection = out.force() ? Optional.empty() : objection(out.path(), type, engagement);
        if (objection.isPresent()) {
            throw new BadInput(objection.get() + " It was left as it is.", Remedy.REPLACE_ANYWAY);
        }
    }

    /**
     * Never replaces an engagement, and another file only by force.
     *
     * @param writing makes an engagement at a path where there is no file
     */
    public static <T> T newEngagement(Target out, Function<Path, T> writing) {
        Path path = out.path();
        if (!Files.isRegularFile(path)) {
            return writing.apply(path);
        }
        require(out, Type.ENGAGEMENT, null);
        Path beside = path.resolveSibling(
                path.getFileName() + "-" + ProcessHandle.current().pid() + ".metes");
        T written = writing.apply(beside);
        try {
            AtomicFiles.replace(beside, path);
        } catch (BadInput e) {
            throw new BadInput(e.getMessage() + " The new engagement is " + beside + ".", e);
        }
        return written;
    }

    /** Why the file at this path would be kept, as a sentence. Empty where writing loses nothing. */
    public static Optional<String> objection(Path path, Type type, @Nullable Engagement engagement) {
        try {
            return !Files.isRegularFile(path) || Files.size(path) == 0
                    ? Optional.empty()
                    : Optional.ofNullable(worthKeeping(path, type, engagement)).map(what -> path + " " + what + ".");
        } catch (IOException e) {
            throw BadInput.of(path, e);
        }
    }

    /** Not even force replaces a file that the output is made from. */
    public static void requireApart(Path out, @Nullable Path input, String what) {
        if (input != null && areSame(out, input)) {
            throw new BadInput(out + " is " + what + ", and is never overwritten. Choose another name.");
        }
    }

    public static boolean areSame(Path out, Path input) {
        try {
            return Files.exists(out) && Files.exists(input) && Files.isSameFile(out, input);
        } catch (IOException e) {
            throw BadInput.of(out, e);
        }
    }

    private static @Nullable String worthKeeping(Path path, Type type, @Nullable Engagement engagement)
            throws IOException {
        String start;
        try (InputStream in = Files.newInputStream(path)) {
            start = new String(in.readNBytes(OPENING), StandardCharsets.ISO_8859_1);
        }
        boolean sameType = type.describes(path, start);
        if (!sameType && KEY.matcher(start).find()) {
            return "is a private key";
        }
        long size = Files.size(path);
        List<Evidence> alike = engagement == null
                ? List.of()
                : engagement.snapshot().evidence().stream()
                        .filter(item -> item.size() == size)
                        .toList();
        String digest = alike.isEmpty() ? "" : digestOf(path);
        for (Evidence item : alike) {
            if (item.sha256().equals(digest)) {
                return "is evidence: it was imported as " + item.name();
            }
        }
        if (FileKind.of(path) == FileKind.PDF
                && (size > PdfFiles.LARGEST || isSignedAndUnfiled(PdfFiles.read(path), engagement))) {
            return "is a signed PDF" + (engagement == null ? "" : ", and the engagement keeps no copy of it");
        }
        return sameType ? null : "exists already, and is not " + type.noun;
    }

    private static boolean isSignedAndUnfiled(byte[] pdf, @Nullable Engagement engagement) {
        if (!PdfFiles.wasOnceSigned(pdf)) {
            return false;
        }
        String digest = Digests.hex(pdf);
        return engagement == null
                || engagement.file().reports().list().stream()
                        .noneMatch(report -> report.held() && report.sha256().equals(digest));
    }

    private static String digestOf(Path path) throws IOException {
        MessageDigest digest = Digests.sha256();
        Files.copy(path, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        return HexFormat.of().formatHex(digest.digest());
    }

    /** A spreadsheet begins in the same way. */
    private static boolean holdsWordDocument(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry("word/document.xml") != null;
        } catch (ZipException _) {
            return false;
        }
    }
}
