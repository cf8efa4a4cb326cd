package app.metes.ui.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FoldingTest {
    @Test
    void aLineBreaksBetweenItsFieldsAndLosesNothing() {
        assertThat(new Folding(0, 16, 5).rows("syscall=257 success=yes exit=3"))
                .containsExactly("syscall=257 ", "success=yes ", "exit=3");
    }

    @Test
    void aLineThatNeedsTooManyRowsEndsInAnEllipsis() {
        assertThat(new Folding(0, 4, 2).rows("0123456789")).containsExactly("0123", "4567…");
    }
}
