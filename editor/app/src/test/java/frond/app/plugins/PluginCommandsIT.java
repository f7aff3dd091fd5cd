package frond.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.engine.plugin.PluginStatus;
import frond.headless.install.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginCommandsIT {
    @TempDir
    Path home;

    private Built.Result plugins(Object... arguments) {
        return Built.call(
                Built.installation(home),
                Stream.concat(Stream.of("plugins"), Stream.of(arguments)).toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"core", "growth", "lsystem", "chaos", "formats"})
    void theBuiltInPluginsPassTheCheck(String id) throws IOException, InterruptedException {
        Built.Result result = Built.launch(
                home, List.of("-Xmx1g"), "plugins", "check", Built.FOLDER.resolve("plugins/frond-" + id + ".jar"));

        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
    }

    @Test
    void theCheckNamesEachFault() throws IOException {
        Path jar = Jars.withApiInside(Jars.write(home.resolve("sloppy.jar"), "sloppy", """
                @Info(id = "dice", category = "A", doc = "") public record Roll(@In(value = "7", softMax = 6, doc = "") int sides)
                        implements Node<Points> {
                    public Points evaluate(Context context) {
                        return Points.builder(context).add(Vec3.ZERO).add(Vec3.ONE).add(Vec3.X.times(Math.random())).build();
                    }
                }
                @Info(id = "share", version = 2, category = "A", doc = "A")
                public record Share(@In(doc = "A") Skeleton of, @In(value = "0", doc = "A") int parts) implements Node<Integer> {
                    public Integer evaluate(Context context) { return of.branchCount() / parts; }
                }
                @Info(id = "forgotten", category = "A", doc = "A") public record Forgotten() {}
                public void register(Registry registry) {
                    registry.node(Roll.class);
                    registry.node(Share.class);
                    registry.example("lost", "Lost", "Its file is missing.");
                }
                """));
        Jars.write(home.resolve("plugins/earlier.jar"), "sloppy", Jars.giving(1));
        Built.Result result = plugins("check", jar);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .hasLineCount(10)
                .contains(
                        "Forgotten is marked @Info",
                        "sloppy/it of the installed version: It has gone",
                        "bundles classes of the API",
                        "sloppy/dice: It has no doc",
                        "input sides: It has no doc",
                        "input sides: Its default, 7, lies off its slider",
                        "sloppy/dice: Its results differ between runs",
                        "sloppy/share: It has no migration from version 1",
                        "sloppy/share: With its default inputs it fails",
                        "lacks examples/lost.frond");
    }

    @Test
    void theCheckBlamesOnlyTheNodeThatFails() {
        Path jar = Jars.write(home.resolve("pair.jar"), "pair", """
                public record Thing() implements Value { public long bytes() { return 0; } public Facts facts() { return Facts.NONE; } }
                @Info(id = "maker", category = "A", doc = "A") public record Maker() implements Node<Thing> {
                    public Thing evaluate(Context context) { throw new NodeException("Broken."); }
                }
                @Info(id = "user", category = "A", doc = "A") public record User(@In(doc = "A") Thing thing) implements Node<Integer> {
                    public Integer evaluate(Context context) { return 1; }
                }
                public void register(Registry registry) { registry.kind("thing", Thing.class, Color.WHITE); registry.node(Maker.class); registry.node(User.class); }""");

        Built.Result result = plugins("check", jar);

        assertThat(result.err()).hasLineCount(1).contains("pair/maker", "Broken.");
        assertThat(result.out()).contains("pair/user: It was not run, since it needs pair/maker");
    }

    @Test
    void aBuildFolderWithNoJarGetsAWarningAndAMissingPluginNoGuess() throws IOException {
        Path graph = Files.writeString(
                home.resolve("a.frond"), "{\"format\": 1, \"nodes\": {\"it\": {\"type\": \"more/sit\"}}}");

        assertThat(Built.call(Built.installation(home), "inspect", graph, "--plugins", home)
                        .err())
                .contains("holds no jar", "needs the plugin \"more\"")
                .doesNotContain("Did you mean");
    }

    @Test
    void installingReplacesAnEarlierVersionOnlyWithOneThatWorks() {
        Jars.write(home.resolve("plugins/by-hand.jar"), "mine", Jars.giving(1));

        assertThat(plugins(
                                "install",
                                Jars.write(home.resolve("new.jar"), "mine", Jars.giving(2), "Plugin-Version: 2.0.0"))
                        .out())
                .contains("mine 2.0.0", "your rights");
        assertThat(plugins(
                                "install",
                                Jars.write(home.resolve("bad.jar"), "mine", Jars.giving(3), "Plugin-Requires: >=9.0.0"))
                        .err())
                .contains("bad.jar", "needs Frond");
        assertThat(plugins("install", Built.FOLDER.resolve("plugins/frond-core.jar"))
                        .err())
                .contains("built-in");

        assertThat(home.resolve("plugins").toFile().list()).containsExactly("mine.jar");
        assertThat(plugins("list").out()).containsPattern("mine +2.0.0 +running +installed +1 node");
    }

    @Test
    void aPluginThatEndsTheProgramCanStillBeDisabledAndRemoved() {
        Jars.write(
                home.resolve("plugins/a.jar"),
                "fatal",
                "public void register(Registry registry) { Runtime.getRuntime().halt(9); }");

        assertThat(plugins("disable", "fatal").status()).isZero();
        assertThat(plugins("list").out()).containsPattern("fatal +1.0.0 +disabled");
        assertThat(plugins("remove", "fatl").err()).contains("Did you mean \"fatal\"?");
        assertThat(plugins("remove", "core").err()).contains("built in");
        assertThat(plugins("remove", "fatal").status()).isZero();
        assertThat(home.resolve("plugins")).isEmptyDirectory();
    }

    @Test
    void nothingLoadsFromTheWorkingFolderOrFromBesideAGraph() throws IOException, InterruptedException {
        Path work = home.resolve("work");
        Jars.write(work.resolve("mine.jar"), "mine", Jars.giving(1));
        Jars.write(work.resolve("plugins/mine.jar"), "mine", Jars.giving(1));
        Files.writeString(work.resolve("a.frond"), "{\"format\": 1, \"nodes\": {\"it\": {\"type\": \"mine/it\"}}}");

        assertThat(Built.launch(work, List.of(), "inspect", "a.frond").err()).contains("needs the plugin \"mine\"");
        assertThat(Built.launch(work, List.of(), "inspect", "a.frond", "--plugins", ".")
                        .status())
                .isZero();
    }

    @Test
    void aNewProjectOverwritesNothing() throws IOException {
        Path own =
                Files.writeString(Files.createDirectory(home.resolve("taken")).resolve("pom.xml"), "mine");

        assertThat(plugins("new", own.getParent()).err()).contains("not an empty folder");
        assertThat(own).hasContent("mine");
        assertThat(plugins("new", home.resolve("3D Fougère")).out()).contains("example:3d-fougere-demo");
        assertThat(home.resolve("3D Fougère/src/main/java/local/plugin3dfougere/Curl.java"))
                .content()
                .startsWith("package local.plugin3dfougere;");
    }

    @Test
    void anExporterWithOptionsAndAnImporterWithEntries() throws IOException {
        Jars.write(home.resolve("plugins/tally.jar"), "tally", """
                @Info(id = "tally", category = "", doc = "") public record Count(@In(value = "1", doc = "") int times) implements Exporter {
                    public void export(Request request, Context context) throws IOException {
                        request.open().write(String.valueOf(times * request.scene().instanceCount()).getBytes());
                        request.openBeside("note").write(request.baseName().getBytes());
                        if (times == 0) { throw new NodeException("Nothing to tally."); }
                    }
                }
                public static class Sides implements Importer {
                    public String extension() { return "sides"; }
                    public List<String> entries(java.nio.file.Path file) throws IOException { return java.nio.file.Files.readAllLines(file); }
                    public Blueprint read(java.nio.file.Path file, Optional<String> entry) {
                        Map<String, Object> inputs = Map.of("count", Integer.valueOf(entry.orElseThrow()));
                        return new Blueprint(Map.of("polygon", new Blueprint.Item("chaos/polygon", inputs)), "polygon");
                    }
                }
                public void register(Registry registry) { registry.exporter(Count.class); registry.importer(new Sides()); }
                """);
        Installation installation = Built.installation(home);
        Path shapes = Files.writeString(home.resolve("a.sides"), "3\n7\n");
        Path out = home.resolve("out.tally");

        assertThat(Built.call(installation, "import", shapes, "--list").out().lines())
                .containsExactly("3", "7");
        assertThat(Built.call(installation, "render", shapes, "-o", out).err()).contains("--entry");
        assertThat(Built.call(installation, "render", shapes, "--entry", "7", "-o", out, "--option", "times=2")
                        .status())
                .isZero();
        assertThat(out).hasContent("14");
        assertThat(home.resolve("out.note")).hasContent("out");
        assertThat(Built.call(installation, "inspect", shapes, "--entry", "2").out())
                .as("the second entry")
                .contains("count 7");
        assertThat(Built.call(installation, "render", shapes, "--entry", "3", "-o", out, "--option", "times=0")
                        .err())
                .contains("Nothing to tally");
        assertThat(out).hasContent("14");
    }

    @Test
    void theCheckFindsDependenciesInABuildFolderAndPrefersTheGivenJar() {
        Path jar = Jars.write(home.resolve("mine.jar"), "mine", Jars.giving(1), "Plugin-Dependencies: base");
        Path build = Jars.write(home.resolve("target/base.jar"), "base", Jars.giving(2))
                .getParent();
        Path newer = Jars.write(build.resolve("mine.jar"), "mine", Jars.giving(3), "Plugin-Version: 2.0.0");

        assertThat(plugins("check", jar).err()).contains("is not installed");
        assertThat(plugins("check", jar, "--plugins", build).out()).contains("mine 1.0.0: 1 node; 0 faults");
        assertThat(plugins("check", newer, "--plugins", build).out()).contains("mine 2.0.0: 1 node; 0 faults");
    }

    @Test
    void theCheckStopsADependencyBeforeItStartsItAgain() {
        Path log = home.resolve("log");
        Jars.write(
                home.resolve("plugins/base.jar"),
                "base",
                Jars.giving(2) + """
                public static class Life extends org.pf4j.Plugin {
                    public void start() { note("start "); }
                    public void stop() { note("stop "); }
                    void note(String what) { try (Writer log = new FileWriter("%s", true)) { log.write(what); } catch (IOException e) { throw new UncheckedIOException(e); } }
                }""".formatted(log.toString().replace('\\', '/')),
                "Plugin-Class: base.Library$Life");
        plugins("check", Jars.write(home.resolve("mine.jar"), "mine", Jars.giving(1), "Plugin-Dependencies: base"));

        assertThat(log).hasContent("start stop start stop ");
    }

    @Test
    void aDisabledBuildIsMentionedButHasNotFailed() {
        Path jar = Jars.write(home.resolve("target/mine.jar"), "mine", Jars.giving(1));
        Installation installation = Built.installation(home).withBuilds(List.of(jar.getParent()));
        installation.pluginFolders().setEnabled("mine", false);

        assertThat(installation.plugins().warnings()).hasSize(1);
        assertThat(installation.plugins().statuses()).noneMatch(PluginStatus::hasFailed);
    }
}
