package app.metes.ui.window;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Where the keyboard is, and where it can go. */
final class Focus {
    private Focus() {}

    static boolean isWithin(Node part) {
        return part.getScene() != null
                && Stream.iterate(part.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(part::equals);
    }

    static Optional<Node> firstIn(Node part) {
        if (!part.isVisible() || part.isDisabled()) {
            return Optional.empty();
        }
        if (part.isFocusTraversable()) {
            return Optional.of(part);
        }
        return part instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> firstIn(child).stream())
                        .findFirst()
                : Optional.empty();
    }
}
