package app.metes.model.assessment;

/**
 * Something that stands between the engagement and a supported claim.
 *
 * @param holdsAt the best conclusion that is possible while it stands
 * @param next what to do about it
 */
public record Obstacle(Conclusion holdsAt, String text, String next, Subject about) {}
