package app.metes.seal.bag;

import app.metes.model.PosixPaths;
import app.metes.model.WindowsNames;

/** The names in a bundle, which is a BagIt bag (RFC 8493) in a zip, and the limits on one. */
public final class Bag {
    public static final int FORMAT_VERSION = 3;
    public static final String PDF = "data/assessment.pdf";
    public static final String RECORDS = "data/records.json";
    public static final String HISTORY = "data/history.jsonl";
    public static final String CONTENTS = "data/contents.json";

    /** A tag file, so that it lies where a person looks first. */
    public static final String READER = "index.html";

    static final String FOLDER = "metes-bundle/";
    static final String DECLARATION = "bagit.txt";
    static final String INFO = "bag-info.txt";
    static final String MANIFEST = "manifest-sha256.txt";
    static final String TAG_MANIFEST = "tagmanifest-sha256.txt";
    static final String SIGNATURE = TAG_MANIFEST + ".p7s";

    static final int MOST_MEMBERS = 25_000;
    static final int LARGEST_INDEX = 8 << 20;
    static final long LARGEST_TOTAL = 64L << 30;

    private Bag() {}

    /** Where an item of evidence lies: under its digest, with a name that every file system and shell takes. */
    public static String evidencePath(String sha256, String name, boolean redacted) {
        String plain = PosixPaths.baseName(name).replaceAll("[^A-Za-z0-9._-]|\\.$", "_");
        String shortened = plain.isEmpty() ? "_" : plain.substring(Math.max(0, plain.length() - 80));
        return (redacted ? "data/redacted/" : "data/evidence/")
                + sha256.substring(0, 16)
                + (WindowsNames.isReserved(shortened) ? "/_" : "/")
                + shortened;
    }
}
