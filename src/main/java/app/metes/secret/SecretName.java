package app.metes.secret;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** How surely the name of a variable, setting, option or header says that its value is a secret. */
enum SecretName {
    /** Any value is one, even a path. Only a small number is more likely a count. */
    PASSWORD,
    TOKEN,
    /** As "auth", which may as well name a method. */
    UNLESS_PLAIN,
    /** As "cacheKey". */
    IF_RANDOM,
    NONE;

    private static final Pattern SECRET_WORD =
            Pattern.compile("PASS|PWD|PW|PAT|CREDS|CREDENTIALS?|AUTH|AUTHORIZATION|BEARER|JWT|COOKIE|KEYS?|SECRETS|SALT"
                    + "|.*(PASSWORD|PASSWD|PASSPHRASE|SECRET|TOKEN|APIKEY|ACCESSKEY|SECRETKEY|PRIVATEKEY)");

    /** A last word that makes it a setting about a credential, and not the credential. */
    private static final Pattern ABOUT_A_SECRET = Pattern.compile(
            "FILE|PATH|DIR|URL|URI|ENDPOINT|HOST|PORT|NAME|USER|USERNAME|ENABLED|DISABLED|REQUIRED|TYPE|METHOD|MODE"
                    + "|TTL|TIMEOUT|EXPIRY|LENGTH|SIZE|LIMIT|SOCK|SOCKET|ALGORITHM|ISSUER|AUDIENCE|PROVIDER|ADDR|PROTO|VERSION|NAMESPACE");

    private static final Set<String> NOT_SECRETS =
            Set.of("PWD", "GPG_KEY", "GPG_KEYS", "GOOGLE_APPLICATION_CREDENTIALS");

    /** These only refer to a secret, or to a rule or label. */
    private static final Pattern REFERS =
            Pattern.compile("key|Key|Secret|--secret|PASS|(Load|Import|Set)Credential(Encrypted)?|.*[pP]ullSecret"
                    + "|(?i:.*(snapshot|sandbox|cache|idempotency|partition|object|span|dedup)_?key)");

    private static final Pattern VARIABLE = Pattern.compile("[A-Z0-9]++(?:_++[A-Z0-9]++)++");
    private static final Pattern ENDS_AS_PASSWORD = Pattern.compile(".*(PASSWORD|PASSWD|PASSPHRASE|_PASS|_PWD|_PW)");
    private static final Pattern ENDS_AS_TOKEN = Pattern.compile("(SET_)?COOKIE|.*(SECRET|TOKEN|AUTHORIZATION|KEY_DATA"
            + "|(API|ACCESS|SECRET|PRIVATE|ACCOUNT|LICEN[CS]E|MASTER|SIGNING|ENCRYPTION|SUBSCRIPTION|AUTH|APP)_?KEY)");
    private static final Pattern ENDS_UNSURELY =
            Pattern.compile("(.*_)?(AUTH|PASS|PWD|PW|CREDS|CREDENTIALS?|JWT|BEARER)");

    static SecretName of(String name) {
        if (!isSecret(name) || REFERS.matcher(name).matches()) {
            return NONE;
        }
        String words = String.join("_", wordsOf(name));
        if (ENDS_AS_PASSWORD.matcher(words).matches()) {
            return PASSWORD;
        }
        if (VARIABLE.matcher(name).matches() || ENDS_AS_TOKEN.matcher(words).matches()) {
            return TOKEN;
        }
        return ENDS_UNSURELY.matcher(words).matches() ? UNLESS_PLAIN : IF_RANDOM;
    }

    static boolean isSecret(String name) {
        List<String> words = wordsOf(name);
        return !words.isEmpty()
                && words.stream().anyMatch(SECRET_WORD.asMatchPredicate())
                && !NOT_SECRETS.contains(name.toUpperCase(Locale.ROOT))
                && !ABOUT_A_SECRET.matcher(words.getLast()).matches()
                && !String.join("_", words).contains("PUBLIC_KEY");
    }

    /** For a name in the middle of a sentence, where what follows may be the next word. */
    SecretName inProse() {
        return compareTo(UNLESS_PLAIN) < 0 ? UNLESS_PLAIN : this;
    }

    boolean covers(String value) {
        return this != NONE
                && (value.contains(Redaction.REDACTED)
                        || switch (this) {
                            case PASSWORD -> !value.matches("\\d{1,3}");
                            case TOKEN -> !Ordinary.isPlace(value) && !value.matches("\\d{1,3}");
                            case UNLESS_PLAIN -> !Ordinary.isPlain(value) && !Ordinary.isOwnWord(value);
                            case IF_RANDOM, NONE ->
                                Ordinary.isRandom(value) && !value.startsWith("/") && !value.contains(" ");
                        });
    }

    private static List<String> wordsOf(String name) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= name.length(); at++) {
            boolean letter = at < name.length() && Character.isLetter(name.charAt(at));
            if (!letter
                    || (at > 0
                            && Character.isUpperCase(name.charAt(at))
                            && Character.isLowerCase(name.charAt(at - 1)))) {
                if (at > start) {
                    words.add(name.substring(start, at).toUpperCase(Locale.ROOT));
                }
                start = letter ? at : at + 1;
            }
        }
        return words;
    }
}
