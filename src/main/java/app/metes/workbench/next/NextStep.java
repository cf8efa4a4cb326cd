package app.metes.workbench.next;

import app.metes.model.assessment.Obstacle;
import org.jspecify.annotations.Nullable;

/** @param obstacle the one to remove, where the stage is about one */
public record NextStep(Stage stage, String detail, @Nullable Obstacle obstacle) {}
