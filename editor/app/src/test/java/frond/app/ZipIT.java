package frond.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip, unpacked where people put things: outside the checkout, read-only, and with a space and an accent in its path. */
@org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
class ZipIT {
    @TempDir
    static Path outside;

    private static Path frond;

    /** The accent is made by the shell, since this JVM's locale may have no way to write it. */
    private static Built.Result shell(String script) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                "sh",
                "-ec",
                "apps=\"$PWD/$(printf 'Mes Foug\\303\\250res')\"; " + script,
                "sh",
                System.getProperty("frond.zip"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("EGL_PLATFORM");
        return Built.run(builder, outside);
    }

    @BeforeAll
    static void unpack() throws IOException, InterruptedException {
        Built.need(Files.exists(Path.of(System.getProperty("frond.zip"))), "the zip, which -Dquick leaves out");
        assertThat(
                        shell(
                                "unzip -q \"$1\" -d \"$apps\"; chmod -R a-w \"$apps\"; ln -s \"$apps\"/frond-* unpacked; mkdir bin; ln -s \"$apps\"/frond-*/frond bin"))
                .isEqualTo(new Built.Result(0, "", ""));
        frond = outside.resolve("unpacked");
    }

    @AfterAll
    static void allowDeleting() throws IOException, InterruptedException {
        shell("chmod -R u+w \"$apps\"; rm -r \"$apps\"");
    }

    @Test
    void itRendersThroughALinkAndWritesNothingInItsFolder() throws IOException, InterruptedException {
        Built.needOffscreenGl();

        assertThat(
                        shell(
                                "touch before; bin/frond render example:oak -o oak.png --size 160x100; find \"$apps\" -newer before"))
                .isEqualTo(new Built.Result(0, "", ""));
        assertThat(ImageIO.read(outside.resolve("oak.png").toFile()).getWidth()).isEqualTo(160);
    }

    @Test
    void itStartsUnderADebuggerAgent() throws IOException, InterruptedException {
        assertThat(
                        shell(
                                "FROND_HOME=$PWD/new JAVA_OPTS=-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:0 bin/frond --version"))
                .isEqualTo(new Built.Result(0, "Frond 0.3.0\n", ""));
    }

    @Test
    void itWritesAProjectThatCanBeEdited() throws IOException, InterruptedException {
        assertThat(shell("bin/frond plugins new mine").status()).isZero();

        assertThat(outside.resolve("mine/lib").toFile().list())
                .containsExactlyInAnyOrder("frond-api.jar", "frond-api-sources.jar");
        assertThat(Files.getPosixFilePermissions(outside.resolve("mine/pom.xml")))
                .contains(java.nio.file.attribute.PosixFilePermission.OWNER_WRITE);
    }

    @Test
    void itHoldsEachSystemsLauncherAndNativesAndANoticeForEachLibrary() throws IOException {
        List<String> jars = List.of(frond.resolve("lib").toFile().list());

        assertThat(Stream.of("frond.cmd", "Frond.command", "docs/plugins.md", "docs/api/index.html")
                        .map(frond::resolve))
                .allMatch(Files::exists);
        for (String system : List.of("linux-amd64", "linux-aarch64", "macosx-universal", "windows-amd64")) {
            assertThat(jars)
                    .filteredOn(jar -> jar.contains("natives-" + system))
                    .hasSize(2);
        }
        assertThat(Files.readString(frond.resolve("THIRD-PARTY.md")))
                .contains(jars.stream()
                        .filter(jar -> !jar.startsWith("frond-"))
                        .map(jar -> "`" + jar.replaceFirst("-\\d.*", "") + "`")
                        .toList());
        assertThat(frond.resolve("licences")).isNotEmptyDirectory();
    }
}
