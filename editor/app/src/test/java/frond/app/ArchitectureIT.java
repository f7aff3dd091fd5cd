package frond.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import frond.api.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The rules of the design, checked on the jars that ship. */
class ArchitectureIT {
    private static final String[] EDITOR = {"frond.engine..", "frond.render..", "frond.headless..", "frond.app.."};
    private static final String[] SCREEN = {"java.awt..", "javax.swing..", "com.formdev.."};

    private static JavaClasses all;
    private static JavaClasses editor;

    @BeforeAll
    static void importJars() throws IOException {
        List<JarFile> jars = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Built.FOLDER)) {
            for (Path jar : files.filter(file -> file.getFileName().toString().startsWith("frond-"))
                    .toList()) {
                jars.add(new JarFile(jar.toFile()));
            }
        }
        all = new ClassFileImporter()
                .withImportOption(place -> place.contains("!/frond/"))
                .importJars(jars);
        editor = all.that(com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage(EDITOR));
    }

    private static void forbid(String within, String... packages) {
        noClasses()
                .that()
                .resideInAPackage(within)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages)
                .check(all);
    }

    @Test
    void theApiAndThePluginsNeedNothingButTheApi() {
        for (String name : Stream.concat(Stream.of("api"), Built.INSTALLATION.catalog().plugins().stream())
                .toList()) {
            String own = "frond." + name + "..";
            classes()
                    .that()
                    .resideInAPackage(own)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(
                            own,
                            "frond.api..",
                            "java..",
                            "org.pf4j",
                            "org.objectweb.asm",
                            "org.jspecify..",
                            "de.javagl..",
                            "ar.com.hjg.pngj..",
                            "com.fasterxml.jackson.core..",
                            "com.drew..",
                            "com.twelvemonkeys..",
                            "javax.imageio..")
                    .check(all);
            // Java's image decoders, which need no screen, are in packages below java.awt.
            forbid(own, "java.awt", "java.awt.event", "javax.swing..", "com.formdev..");
        }
    }

    @Test
    void theEngineKnowsNoScreenAndTheRendererNoGraph() {
        forbid("frond.engine..", SCREEN);
        forbid("frond.engine..", "com.jogamp..", "frond.render..", "frond.headless..", "frond.app..");
        forbid("frond.headless..", SCREEN);
        forbid("frond.headless..", "frond.app..");
        forbid("frond.render.glow..", "com.jogamp..");
        forbid("frond.render..", "frond.engine..", "frond.app..", "javax.swing..");
    }

    @Test
    void theEditorKnowsNoPluginAndHoldsNoShader() throws IOException {
        Set<String> plugins = Built.INSTALLATION.catalog().plugins();
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        plugins.stream().map(name -> "frond." + name + "..").toArray(String[]::new))
                .check(editor);
        List<String> forbidden = Stream.concat(
                        Built.INSTALLATION.catalog().nodes().keySet().stream(), Stream.of("#version", "gl_Position"))
                .toList();
        for (var type : editor) {
            try (InputStream bytes =
                    type.getSource().orElseThrow().getUri().toURL().openStream()) {
                assertThat(new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1))
                        .as(type.getName())
                        .doesNotContain(forbidden);
            }
        }
    }

    @Test
    void packagesAreNamedForTheirSubjectAndFormNoCycle() {
        classes()
                .should()
                .resideInAPackage("frond..")
                .andShould()
                .resideOutsideOfPackages("..util..", "..common..", "..impl..", "..manager..")
                .check(all);
        slices().matching("frond.(**)").should().beFreeOfCycles().check(editor);
    }

    @Test
    void geometryKnowsNoSceneOrFieldAndTheApiNoPluginsNode() throws IOException {
        forbid("frond.api.geometry..", "frond.api.scene..", "frond.api.field..");
        forbid("frond.api.scene..", "frond.api.field..", "frond.api.io..");
        assertThat(new String(
                        Node.class
                                .getResourceAsStream("geometry/AffineMap.class")
                                .readAllBytes(),
                        StandardCharsets.ISO_8859_1))
                .doesNotContain("core/");
    }

    @Test
    void thereIsNoStaticState() {
        fields().that().areStatic().should().beFinal().check(all);
    }
}
