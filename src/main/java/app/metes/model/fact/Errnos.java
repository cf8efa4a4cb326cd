package app.metes.model.fact;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Linux error numbers, and what the rules take them to mean. */
public final class Errnos {
    public static final String NAME_LOOKUP = "EAI_NONAME";

    private static final Set<String> DENIALS = Set.of("EACCES", "EPERM", "EROFS");
    private static final Set<String> ABSENCES = Set.of(
            "ENOENT",
            "ENOTDIR",
            "ENXIO",
            "ENODEV",
            "ESRCH",
            "ECONNREFUSED",
            "ETIMEDOUT",
            "EHOSTUNREACH",
            "ENETUNREACH",
            NAME_LOOKUP);
    private static final Set<String> LOOKUP_FAILURES =
            Set.of("EAI_AGAIN", "EAI_FAIL", "EAI_NODATA", "NXDOMAIN", "SERVFAIL", "ENOTFOUND", "HOST_NOT_FOUND");
    private static final List<String> BY_NUMBER = List.of("""
        - EPERM ENOENT ESRCH EINTR EIO ENXIO E2BIG ENOEXEC EBADF ECHILD EAGAIN ENOMEM EACCES EFAULT ENOTBLK EBUSY
        EEXIST EXDEV ENODEV ENOTDIR EISDIR EINVAL ENFILE EMFILE ENOTTY ETXTBSY EFBIG ENOSPC ESPIPE EROFS EMLINK EPIPE
        EDOM ERANGE EDEADLK ENAMETOOLONG ENOLCK ENOSYS ENOTEMPTY ELOOP - ENOMSG EIDRM ECHRNG EL2NSYNC EL3HLT EL3RST
        ELNRNG EUNATCH ENOCSI EL2HLT EBADE EBADR EXFULL ENOANO EBADRQC EBADSLT - EBFONT ENOSTR ENODATA ETIME ENOSR
        ENONET ENOPKG EREMOTE ENOLINK EADV ESRMNT ECOMM EPROTO EMULTIHOP EDOTDOT EBADMSG EOVERFLOW ENOTUNIQ EBADFD
        EREMCHG ELIBACC ELIBBAD ELIBSCN ELIBMAX ELIBEXEC EILSEQ ERESTART ESTRPIPE EUSERS ENOTSOCK EDESTADDRREQ EMSGSIZE
        EPROTOTYPE ENOPROTOOPT EPROTONOSUPPORT ESOCKTNOSUPPORT EOPNOTSUPP EPFNOSUPPORT EAFNOSUPPORT EADDRINUSE
        EADDRNOTAVAIL ENETDOWN ENETUNREACH ENETRESET ECONNABORTED ECONNRESET ENOBUFS EISCONN ENOTCONN ESHUTDOWN
        ETOOMANYREFS ETIMEDOUT ECONNREFUSED EHOSTDOWN EHOSTUNREACH EALREADY EINPROGRESS ESTALE EUCLEAN ENOTNAM ENAVAIL
        EISNAM EREMOTEIO EDQUOT ENOMEDIUM EMEDIUMTYPE ECANCELED ENOKEY EKEYEXPIRED EKEYREVOKED EKEYREJECTED EOWNERDEAD
        ENOTRECOVERABLE ERFKILL EHWPOISON""".split("\\s+"));

    private Errnos() {}

    /** The name of a number of either sign; the number itself where it has none. */
    public static String name(int number) {
        long index = Math.abs((long) number);
        return index < BY_NUMBER.size() && !BY_NUMBER.get((int) index).equals("-")
                ? BY_NUMBER.get((int) index)
                : Long.toString(index);
    }

    /** The one spelling of a name or number as people write it. */
    public static String normalise(String written) {
        String text = written.strip().toUpperCase(Locale.ROOT);
        if (text.matches("-?\\d{1,9}(\\.0+)?")) {
            return name((int) Double.parseDouble(text));
        }
        return LOOKUP_FAILURES.contains(text) ? NAME_LOOKUP : text;
    }

    public static boolean meansDenial(@Nullable String errno) {
        return errno != null && DENIALS.contains(errno);
    }

    public static boolean meansAbsence(@Nullable String errno) {
        return errno != null && ABSENCES.contains(errno);
    }
}
