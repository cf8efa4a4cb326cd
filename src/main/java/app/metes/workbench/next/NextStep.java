package app.metes.workbench.next;

import org.jspecify.annotations.Nullable;
import app.metes.model.assessment.Obstacle;

/** @param obstacle the one to remove, where the stage is about one */
public record NextStep(Stage stage, String detail, @Nullable Obstacle obstacle) {}

