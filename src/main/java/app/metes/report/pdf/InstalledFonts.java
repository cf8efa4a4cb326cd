package app.metes.report.pdf;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.OS2WindowsMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;

/** Finds installed TrueType fonts for characters that the bundled ones lack. It looks only when there are some, and caches nothing. */
final class InstalledFonts implements Closeable {
    private static final Pattern FILE = Pattern.compile("(?i)\\.tt[fc]$");
    private static final Pattern SECOND_CHOICE = Pattern.compile(
            "(?i)bold|italic|oblique|light|thin|black|condensed|mono|serif|math|kufi|nastaliq|rashi|myeongjo|coding");
    private static final int UNEMBEDDABLE = 0x0002 | 0x0100 | 0x0200;

    private final List<Path> folders;
    private final List<Closeable> open = new ArrayList<>();

    InstalledFonts(List<Path> folders) {
        this.folders = folders;
    }

    static List<Path> usualFolders() {
        String home = System.getProperty("user.home");
        String windows = System.getenv("WINDIR");
        Stream<String> folders = windows != null
                ? Stream.of(windows + "/Fonts", home + "/AppData/Local/Microsoft/Windows/Fonts")
                : Stream.of(
                        home + "/.local/share/fonts",
                        home + "/.fonts",
                        home + "/Library/Fonts",
                        "/usr/local/share/fonts",
                        "/usr/share/fonts",
                        "/Library/Fonts",
                        "/System/Library/Fonts");
        return folders.map(Path::of).toList();
    }

    /** Fonts that between them hold as many of these characters as can be had. Those found are removed from the set. */
    List<TrueTypeFont> covering(Set<Integer> missing, int most) {
        List<TrueTypeFont> chosen = new ArrayList<>();
        for (Path file : missing.isEmpty() ? List.<Path>of() : files()) {
            int before = chosen.size();
            try {
                Closeable source = read(file, font -> {
                    if (chosen.size() < most && takeFrom(font, missing)) {
                        chosen.add(font);
                    }
                });
                if (chosen.size() > before) {
                    open.add(source);
                } else {
                    source.close();
                }
            } catch (IOException | RuntimeException _) {
                continue; // A damaged font is as good as absent, and what stays missing is warned of.
            }
            if (missing.isEmpty()) {
                break;
            }
        }
        return chosen;
    }

    @Override
    public void close() throws IOException {
        for (Closeable source : open) {
            source.close();
        }
    }

    private static Closeable read(Path file, TrueTypeCollection.TrueTypeFontProcessor each) throws IOException {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".ttc")) {
            TrueTypeCollection collection = new TrueTypeCollection(file.toFile());
            try {
                collection.processAllFonts(each);
            } catch (IOException e) {
                collection.close();
                throw e;
            }
            return collection;
        }
        TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBufferedFile(file));
        each.process(font);
        return font;
    }

    private static boolean takeFrom(TrueTypeFont font, Set<Integer> missing) throws IOException {
        OS2WindowsMetricsTable licence = font.getOS2Windows();
        boolean outlines = font.getTableMap().containsKey("glyf")
                && Stream.of("CBDT", "sbix", "COLR").noneMatch(font.getTableMap()::containsKey);
        if (!outlines
                || licence == null
                || (licence.getFsType() & UNEMBEDDABLE) != 0
                || font.getName().contains("LastResort")) {
            return false;
        }
        font.setEnableGsub(false);
        CmapLookup characters = font.getUnicodeCmapLookup();
        return missing.removeIf(character -> characters.getGlyphId(character) > 0);
    }

    private List<Path> files() {
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            try (Stream<Path> walk = Files.walk(folder, 6)) {
                walk.filter(file -> FILE.matcher(file.toString()).find())
                        .sorted()
                        .forEach(files::add);
            } catch (IOException | UncheckedIOException _) {
                continue; // Most of the usual folders do not exist.
            }
        }
        files.sort(Comparator.comparing(file ->
                SECOND_CHOICE.matcher(String.valueOf(file.getFileName())).find()));
        return files;
    }
}
