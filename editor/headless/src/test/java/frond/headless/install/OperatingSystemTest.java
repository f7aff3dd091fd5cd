package frond.headless.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each system is its properties and its environment, written here as {@code name=value} pairs. */
class OperatingSystemTest {
    private static OperatingSystem system(String name, String settings) {
        Map<String, String> all = new HashMap<>(Map.of("os.name", name, "user.home", "/me"));
        Stream.ofNullable(settings)
                .flatMap(text -> Stream.of(text.split(" ")))
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> all.put(pair[0], pair[1]));
        return new OperatingSystem(all::get, all::get);
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, , /me/.local/share/frond",
        "Linux, XDG_DATA_HOME=/data, /data/frond",
        "Linux, XDG_DATA_HOME=, /me/.local/share/frond",
        "Mac OS X, XDG_DATA_HOME=/data, /me/Library/Application Support/Frond",
        "Windows 11, APPDATA=/roaming, /roaming/Frond/data",
        "Windows 11, , /me/AppData/Roaming/Frond/data",
        "Windows 11, APPDATA=/roaming FROND_HOME=/mine, /mine"
    })
    void theUsersFolderIsWhereTheManualSays(String name, String settings, Path expected) {
        assertThat(system(name, settings).userFolder()).isEqualTo(expected.toAbsolutePath());
    }

    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.stdout.encoding=cp850 native.encoding=Cp1252, IBM850",
        "Windows 11, stdout.encoding=cp437 native.encoding=Cp1252, IBM437",
        "Windows 11, native.encoding=Cp1252, UTF-8",
        "Windows 11, stdout.encoding=Cp1252 native.encoding=Cp1252, UTF-8",
        "Linux, sun.stdout.encoding=US-ASCII, UTF-8"
    })
    void onlyAWindowsConsoleGetsItsCodePage(String name, String settings, String expected) {
        assertThat(system(name, settings).encoding("stdout").name()).isEqualTo(expected);
    }

    @Test
    void fromFinderAProgramIsAlsoSoughtWhereHomebrewPutsIt() {
        Path brewed = Path.of("/opt/homebrew/bin/ffmpeg");

        assertThat(system("Mac OS X", "PATH=/usr/bin:/bin").program("ffmpeg", brewed::equals))
                .isEqualTo(brewed.toString());
        assertThat(system("Mac OS X", "PATH=/mine").program("ffmpeg", any -> true))
                .isEqualTo(Path.of("/mine/ffmpeg").toString());
        assertThat(system("Linux", "PATH=/bin").program("ffmpeg", brewed::equals))
                .isEqualTo("ffmpeg");
    }

    @Test
    void onlyLinuxsAppImageStartsAgainAndOnlyOnce() {
        assertThat(system("Linux", "jpackage.app-path=/Frond").launcherLackingEgl())
                .contains("/Frond");
        assertThat(system("Linux", "jpackage.app-path=/Frond EGL_PLATFORM=surfaceless")
                        .launcherLackingEgl())
                .isEmpty();
        assertThat(system("Mac OS X", "jpackage.app-path=/Frond").launcherLackingEgl())
                .isEmpty();
    }

    @Test
    void commandsAreQuotedAsCmdExeTakesThem() throws IOException {
        assertThat(system("Windows 11", null).shellWord("my plugin")).isEqualTo("\"my plugin\"");
        try (Stream<Path> pages = Files.list(Path.of("../../docs"))) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                assertThat(Files.readAllLines(page)).noneMatch(line -> line.matches("(\\./)?frond .*'.*"));
            }
        }
    }
}
