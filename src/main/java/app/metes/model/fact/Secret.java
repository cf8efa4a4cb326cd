package app.metes.model.fact;

/** A credential seen in evidence, kept only so that it can be masked wherever it would be shown. */
public record Secret(String name, String value, Place place) {
    @Override
    public String toString() {
        return name;
    }
}
