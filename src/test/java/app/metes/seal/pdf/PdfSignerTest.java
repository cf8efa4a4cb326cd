package app.metes.seal.pdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.Slow;
import app.metes.model.BadInput;
import app.metes.seal.Pdfs;
import app.metes.seal.Tools;
import app.metes.seal.key.Decision;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeyAlgorithm;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.cms.CMSSignedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PdfSignerTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pdfsigFindsBothSignaturesValidAndTheLastCoveringTheWholeFile(boolean packed) throws Exception {
        Files.write(folder.resolve("a.pdf"), Pdfs.countersigned(Pdfs.issued(packed)));

        String[] reports = Tools.run(folder, "pdfsig", "-nocert", "-no-ocsp", "a.pdf")
                .output()
                .split("Signature #");

        assertThat(reports[1]).contains("Test Assessor", "ETSI.CAdES.detached", "Signature is Valid");
        assertThat(reports[2]).contains("Test Owner", "Signature is Valid", "- Total document signed");
        assertThat(Tools.ok(folder, "qpdf --check a.pdf")).contains("No syntax or stream encoding errors");
    }

    @Slow
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ownersFieldCanBeFilledByPdfsig(boolean packed) throws Exception {
        Files.write(folder.resolve("a.pdf"), Pdfs.issued(packed));
        // pdfsig 22.12 reserves exactly one trial signature's length, which an ECDSA signature keeps only by chance.
        SigningKey card = SigningKey.generate("Card Holder", KeyAlgorithm.RSA);
        Trust trust = Trust.of(Pdfs.ASSESSOR.signer(), card.signer());
        Files.write(folder.resolve("owner.p12"), card.pkcs12("secret".toCharArray()));
        Tools.ok(folder, "certutil -N -d sql:. --empty-password");
        Tools.ok(folder, "pk12util -i owner.p12 -d sql:. -W secret");
        Tools.run(
                        folder,
                        "pdfsig",
                        "-nssdir",
                        "sql:.",
                        "-no-ocsp",
                        "-nick",
                        "metes",
                        "-sign",
                        "owner",
                        "-etsi",
                        "-reason",
                        Pdfs.NARROWED.wording(),
                        "a.pdf",
                        "b.pdf")
                .succeeded();
        byte[] signed = Files.readAllBytes(folder.resolve("b.pdf"));

        PdfCheck check = PdfVerifier.verify(signed, trust);

        assertThat(check.problems()).isEmpty();
        assertThat(check.state()).isEqualTo(SealState.TRUSTED);
        assertThat(check.signatureOf(SignerRole.OWNER).orElseThrow().decision()).isEqualTo(Decision.NARROW);
        byte[] reviewed = PdfSigner.sign(
                signed, Pdfs.ASSESSOR, new Declaration(SignerRole.REVIEWER, null, null, null), Instant.now());
        assertThat(PdfVerifier.verify(reviewed, trust).state()).isEqualTo(SealState.TRUSTED);
    }

    @Test
    void signatureNamesItsCertificateAndLeavesTheTimeToThePdf() throws Exception {
        try (PDDocument document = Loader.loadPDF(Pdfs.issued(true))) {
            var attributes = new CMSSignedData(new ByteArrayInputStream(
                            document.getLastSignatureDictionary().getContents()))
                    .getSignerInfos()
                    .iterator()
                    .next()
                    .getSignedAttributes();

            assertThat(attributes.get(PKCSObjectIdentifiers.id_aa_signingCertificateV2))
                    .isNotNull();
            assertThat(attributes.get(CMSAttributes.signingTime)).isNull();
        }
    }

    @Test
    void blockShowsTheDecisionInItsFixedWords() throws Exception {
        assertThat(shown(Pdfs.NARROWED))
                .contains(
                        "Signed by Test Owner",
                        Decision.NARROW.meaning(),
                        "Review by 2031-05-01",
                        "Not with the socket mounted.",
                        "signer's own clock",
                        Pdfs.OWNER.signer().fingerprint())
                .doesNotContain("Not all of the text");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 200})
    void reasonThatCannotAllBeDrawnIsSignedInFullAndTheBlockSaysSo(int repeats) throws Exception {
        var declaration = new Declaration(SignerRole.OWNER, Decision.DEFER, "Ωμέγα (да) 漢字\\\n".repeat(repeats), null);

        assertThat(shown(declaration)).contains("Ωμέγα (да) ??", "Not all of the text", "Certificate SHA-256");
        PdfCheck check = PdfVerifier.verify(Files.readAllBytes(folder.resolve("a.pdf")), Pdfs.BOTH);
        assertThat(check.signatures().getLast().reason()).isEqualTo(declaration.reason());
    }

    @Test
    void reasonCannotPassForADecision() {
        var declaration = new Declaration(
                SignerRole.OWNER, null, Decision.ACCEPT.wording(SignerRole.OWNER) + " Review by 2030-01-01.", null);

        assertThat(Declaration.parse(SignerRole.OWNER, declaration.wording())).contains(declaration);
    }

    @Test
    void fieldIsSignedOnlyOnce() throws Exception {
        byte[] signed = Pdfs.countersigned(Pdfs.issued(true));

        assertThatThrownBy(() -> Pdfs.countersigned(signed))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("already");
    }

    @Test
    void expiredCertificateDoesNotSign() {
        Instant later = Instant.now().plus(Duration.ofDays(4000));

        assertThatThrownBy(() -> PdfSigner.sign(Pdfs.unsigned(true), Pdfs.ASSESSOR, Declaration.assessor(), later))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("valid only from");
    }

    private String shown(Declaration declaration) throws Exception {
        Files.write(folder.resolve("a.pdf"), PdfSigner.sign(Pdfs.issued(true), Pdfs.OWNER, declaration, Instant.now()));
        return Tools.ok(folder, "pdftotext a.pdf -").replaceAll("\\s+", " ");
    }
}
