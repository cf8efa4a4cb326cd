package app.metes.store;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A signed PDF that the engagement keeps, apart from its evidence.
 *
 * @param sha256 of the PDF
 * @param assessment the digest of the assessment that it embeds, which its countersigned copies share
 * @param head the changes that it signed
 * @param held false once a purge or blank has removed the PDF, which could quote what was removed
 * @param opinion what its reviewer decided and with which key, in none of their own words, so that it can outlast a purge
 */
public record FiledReport(
        String sha256,
        String assessment,
        List<String> head,
        Instant filedAt,
        boolean held,
        @Nullable String opinion) {}
