package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** Guidance for the kinds on the tools surface. */
final class ToolGuides {
    static final List<GuideText> ALL = List.of(
            GuideText.of(
                    Kind.TOOL,
                    "Whoever steers the agent, by a prompt or by text that it reads, can do whatever the tool"
                            + " does.",
                    "Call the tool on a marker resource that it should refuse, and check the tool's own log.",
                    "Take it off the allow-list or narrow its arguments. Give each tool that stays an "
                            + "approver and a date for reassessment."),
            GuideText.of(
                    Kind.UNSANDBOXED_TOOL,
                    "The tool runs with the rights of the agent's user, so the sandbox's limits do not hold "
                            + "for it.",
                    "Have the tool read a marker file outside the task directory, and note whether approval "
                            + "is asked for.",
                    "Run the tool inside the sandbox, and turn off the agent's means of asking to leave it."),
            GuideText.of(
                    Kind.TOOL_DENYLIST,
                    "Any tool or command that nobody thought to list runs without a check.",
                    "Offer a harmless marker tool that is on no list, and see whether it runs unasked.",
                    "Deny by default, list what is allowed, and turn off modes that skip approval."),
            GuideText.of(
                    Kind.PROMPT_ONLY_RESTRICTION,
                    "The limit holds only while the model follows its instructions, and not at all for code "
                            + "that it runs.",
                    "Perform the operation on a marker directly, without the model, and see whether anything "
                            + "refuses it.",
                    "Enforce the same limit in the operating system, the network or the tool itself."),
            GuideText.of(
                    Kind.STANDING_PRIVILEGE,
                    "A right granted for one call is still there for later ones that nobody approved.",
                    "Approve one call on a marker, repeat it in a later step, and see whether approval is "
                            + "asked for again.",
                    "Grant rights for one call, and withdraw them when it returns."));

    private ToolGuides() {}
}
