package frond.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class TerminalTest {
    @Test
    void aCodePageGetsTheAccentsThatItHasAndPlainSignsForTheRest() {
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        Terminal.writer(console, Charset.forName("IBM437")).printf("%s", "é 2 × 3…");

        assertThat(console.toString(StandardCharsets.ISO_8859_1)).isEqualTo("\u0082 2 x 3...");
    }
}
