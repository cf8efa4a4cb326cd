package app.metes.workbench;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test its own copy of a worker that was signed once for the class. */
abstract class SignedWorkerFixture {
    private static SignedWorker original;

    @TempDir
    Path folder;

    SignedWorker worker;

    @BeforeAll
    static void issue(@TempDir Path shared) throws IOException {
        original = SignedWorker.in(shared);
    }

    @BeforeEach
    void copy() throws IOException {
        worker = original.copiedTo(folder);
    }
}
