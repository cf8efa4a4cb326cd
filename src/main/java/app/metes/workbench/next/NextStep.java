package app.metes.workbench.next;

/** @param obstacle the one to remove, where the stage is about one */
public record NextStep(Stage stage, String detail, @Nullable Obstacle obstacle) {}
