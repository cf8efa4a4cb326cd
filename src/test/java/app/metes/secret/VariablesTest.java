package app.metes.secret;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariablesTest {
    @ParameterizedTest
    @ValueSource(strings = {"REGISTRY_TOKEN", "PGPASSWORD", "db_pass", "apiKey", "AWS_SECRET_ACCESS_KEY", "MYSQL_PWD"})
    void knowsACredentialByItsName(String name) {
        assertThat(Variables.secretsIn(name, "fictional-1")).containsExactly("fictional-1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PWD", "PATH", "TOKEN_FILE", "MAX_TOKENS", "GPG_KEY", "SSH_AUTH_SOCK", "KEYBOARD"})
    void leavesSettingsAboutCredentialsAlone(String name) {
        assertThat(Variables.isSecret(name, "fictional-1")).isFalse();
    }

    @Test
    void findsThePasswordInAnAddress() {
        assertThat(Variables.secretsIn("DATABASE_URL", "postgres://app:p@ss/1@db/app"))
                .containsExactly("p@ss/1");
        assertThat(Variables.secretsIn("https_proxy", "me:fictional@proxy:3128"))
                .containsExactly("fictional");
        assertThat(Variables.secretsIn("INDEX", "https://packages.example.test:8443/@scope"))
                .isEmpty();
    }

    @Test
    void showsAnAddressWithoutItsCredentials() {
        assertThat(Variables.withoutCredentials("http://me:p@ss@proxy:3128/")).isEqualTo("http://proxy:3128");
    }

    @Test
    void findsWhatAWebhookOrADsnGivesAway() {
        assertThat(Variables.secretsIn("ALERT_WEBHOOK_URL", "https://chat.example.test/hooks/f1ct10nal-4471"))
                .containsExactly("hooks/f1ct10nal-4471");
        assertThat(Variables.secretsIn("DB_DSN", "app:fictional@tcp(db:3306)/app"))
                .containsExactly("fictional");
        assertThat(Variables.secretsIn("DB_DSN", "postgres://db.example.test/application"))
                .isEmpty();
        assertThat(Variables.isSecret("SENTRY_DSN", null)).isTrue();
    }
}
