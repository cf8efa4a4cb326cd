package app.metes.model.assessment;

import app.metes.model.record.Input;

/** Whether one of the four inputs is present. */
public record InputVerdict(Input input, boolean present, Why why) {}
