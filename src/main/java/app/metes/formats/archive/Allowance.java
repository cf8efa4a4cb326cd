package app.metes.formats.archive;

import app.metes.text.Limits;

/** What one archive may still unpack to, and how many files one imported path may still hold. */
final class Allowance {
    private long packed;
    private long unpacked;
    private int members;
    private String archive = "";

    /** Refuses the whole of an imported path, where a {@link BadInput} would spoil only one member. */
    static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exceeded(String message) {
            super(message);
        }
    }

    /** The expansion that is free is granted once for an imported path, not for each archive in it. */
    void enter(String name) {
        archive = name;
    }

    void packed(long bytes) {
        packed += bytes;
    }

    void unpacked(long bytes) {
        unpacked += bytes;
        expect(0);
    }

    /** Refuses now what would be refused after this many more bytes. */
    void expect(long bytes) {
        if (bytes > Limits.FREE_EXPANSION_BYTES + packed * Limits.EXPANSION - unpacked) {
            throw new Exceeded(archive + ": it unpacks to more than " + Limits.EXPANSION
                    + " times its size, the limit. If you trust it, unpack it and import its files.");
        }
    }

    void members(String holder, int count) {
        members += count;
        if (members > Limits.ARCHIVE_MEMBERS) {
            throw new Exceeded(holder + ": it holds more than " + Limits.ARCHIVE_MEMBERS
                    + " files, the limit. Import only the parts that you need.");
        }
    }
}
