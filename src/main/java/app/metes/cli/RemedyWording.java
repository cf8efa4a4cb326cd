package app.metes.cli;

import app.metes.model.Remedy;

/** Each remedy in the command line's words. */
final class RemedyWording {
    private RemedyWording() {}

    static String of(Remedy remedy) {
        return switch (remedy) {
            case GIVE_ZONE -> "Give its zone with --zone, such as --zone UTC.";
            case GIVE_REGION -> "Give its region with --zone, such as --zone Europe/London.";
            case GIVE_OFFSET -> "Give the offset with --zone, such as --zone +01:00.";
            case GIVE_DATE -> "Give the file's first day with --date.";
            case GIVE_DATE_AND_ZONE -> "Give the file's first day with --date and its zone with --zone.";
            case KEEP_UNREAD -> "To keep it unread, give --format attachment.";
            case DETECT_FORMAT -> "Leave out --format to have it detected.";
            case FORMAT_OR_MAPPING -> "Leave out --format or --mapping.";
            case GIVE_MAPPING -> "Add a mapping to the plan and give --mapping.";
            case CREATE_ENGAGEMENT -> "'metes new' creates an engagement.";
            case VERIFY_ENGAGEMENT -> "'metes verify' names what is damaged.";
            case RECOVER_ENGAGEMENT -> "'metes recover FILE -o NEW.metes' saves all that can be read.";
            case MAKE_KEY -> "'metes keygen' makes a key.";
            case SIGN_REPORT -> "'metes report --key' writes a signed report.";
            case PURGE_EARLY -> "Add --early to purge it now.";
            case REPLACE_ANYWAY -> "Choose another name, or give --force to replace it.";
        };
    }
}
