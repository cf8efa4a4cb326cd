package app.metes.model.target;

/**
 * A tool, variable, volume or the like. A star stands for any text.
 *
 * @param loose for a description that people choose, so that another one may mean the same thing
 */
public record Name(String text, boolean loose) implements Target {
    public static Name of(String text) {
        return new Name(text, false);
    }

    public boolean isPattern() {
        return text.contains("*");
    }

    Relation to(Name other) {
        // Compose puts the project's name in front of a volume's or a network's.
        boolean alike =
                text.equalsIgnoreCase(other.text) || text.endsWith("_" + other.text) || other.text.endsWith("_" + text);
        return Relation.of(
                Wildcards.match(other.text, text),
                Wildcards.match(text, other.text),
                alike || loose || other.loose || (isPattern() && other.isPattern()));
    }
}
