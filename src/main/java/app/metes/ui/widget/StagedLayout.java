package app.metes.ui.widget;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Brings the parts of a new screen into the window a few in each frame, since styling them all at once would stall it. */
public final class StagedLayout {
    private static final long NANOS_A_FRAME = 8_000_000;
    private static final int HEIGHT_A_STEP = 120;
    private static final int TALL_SCREEN = 1000;
    private static final Deque<Step> WAITING = new ArrayDeque<>();
    private static final AnimationTimer FRAMES = new AnimationTimer() {
        @Override
        public void handle(long now) {
            nextFrame();
        }
    };

    /** The frame in which something starts to wait has work of its own. */
    private static boolean resting;

    /** @param alone whether it takes a frame of its own, since what it costs shows only in the layout */
    private record Step(Node where, Runnable change, boolean alone) {}

    private StagedLayout() {}

    /** Adds each child in its turn. */
    public static void add(Pane parent, List<? extends Node> children) {
        children.forEach(child -> await(new Step(
                parent,
                () -> {
                    parent.getChildren().add(child);
                    style(child);
                },
                false)));
    }

    /** Changes what a node holds in its turn, which comes only once that node is in the window. */
    public static void later(Node where, Runnable change) {
        await(new Step(where, change, true));
    }

    private static void await(Step step) {
        resting |= WAITING.isEmpty();
        WAITING.add(step);
        FRAMES.start();
    }

    /** A table builds all the rows that it shows in one layout, so it grows to its height by a few at a time. */
    public static void lengthen(Region table) {
        StackPane.setAlignment(table, Pos.TOP_LEFT);
        BorderPane.setAlignment(table, Pos.TOP_LEFT);
        table.setMaxHeight(HEIGHT_A_STEP);
        for (int height = 2 * HEIGHT_A_STEP; height < TALL_SCREEN; height += HEIGHT_A_STEP) {
            int next = height;
            later(table, () -> table.setMaxHeight(next));
        }
        later(table, () -> table.setMaxHeight(Double.MAX_VALUE));
    }

    public static boolean isDone() {
        return WAITING.isEmpty();
    }

    /** For when a part is needed at once, as a field that takes the keyboard is. */
    public static void finish() {
        while (!WAITING.isEmpty()) {
            WAITING.remove().change().run();
        }
    }

    private static void nextFrame() {
        long deadline = System.nanoTime() + NANOS_A_FRAME;
        while (!resting && !WAITING.isEmpty() && System.nanoTime() < deadline) {
            Step step = WAITING.stream()
                    .filter(next -> next.where().getScene() != null)
                    .findFirst()
                    .orElseGet(WAITING::getFirst);
            WAITING.remove(step);
            step.change().run();
            resting |= step.alone();
        }
        resting = false;
        if (WAITING.isEmpty()) {
            FRAMES.stop();
        }
    }

    /** Now, so that its time counts towards this frame's. A closed window has lost its styles. */
    private static void style(Node node) {
        if (node.getScene() instanceof Scene scene
                && scene.getWindow() != null
                && scene.getWindow().isShowing()) {
            node.applyCss();
        }
    }
}
