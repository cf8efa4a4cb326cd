package app.metes.model.target;

import java.util.HexFormat;

/** A container by its name, its id at any length, or the start of either followed by a star. */
public record ContainerRef(String text) implements Target {
    private static final int SHORTEST_ID = 8;

    /** A runtime's prefix, such as {@code containerd://}, is dropped. */
    public static ContainerRef of(String written) {
        int scheme = written.lastIndexOf("://");
        return new ContainerRef(scheme < 0 ? written : written.substring(scheme + "://".length()));
    }

    Relation to(ContainerRef other) {
        boolean oneId = (text.startsWith(other.text) || other.text.startsWith(text)) && isId() && other.isId();
        return oneId
                ? Relation.SAME
                : Relation.of(Wildcards.match(other.text, text), Wildcards.match(text, other.text), false);
    }

    private boolean isId() {
        return text.length() >= SHORTEST_ID && text.chars().allMatch(HexFormat::isHexDigit);
    }
}
