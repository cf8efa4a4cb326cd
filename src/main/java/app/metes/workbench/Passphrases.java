package app.metes.workbench;

import app.metes.model.BadInput;

/** The rule for a new passphrase. One that only unlocks a file is never held to it. */
public final class Passphrases {
    /** From NIST SP 800-63B-4, section 3.1.1.2, for a password that is the only factor. It counts code points. */
    public static final int SHORTEST = 15;

    public static final String RULE = "at least " + SHORTEST + " characters";

    private Passphrases() {}

    /** @param locked what it is to lock, such as "key" */
    public static void requireLongEnough(char[] passphrase, String locked) {
        if (Character.codePointCount(passphrase, 0, passphrase.length) < SHORTEST) {
            throw new BadInput(
                    "The " + locked + " needs a passphrase of " + RULE
                            + ", because anyone who copies the file can guess without limit. Four unrelated words are easy to remember.");
        }
    }
}
