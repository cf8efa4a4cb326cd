package app.metes.model.target;

import com.fasterxml.jackson.annotation.JsonValue;

/** One block of a named network. */
public record Subnet(@JsonValue String written, String network, Destination block) {
    /** From such as {@code workers 172.30.0.0/24}. */
    public static Subnet of(String written) {
        int space = written.lastIndexOf(' ');
        return new Subnet(
                written, written.substring(0, Math.max(0, space)), Destination.of(written.substring(space + 1)));
    }
}
