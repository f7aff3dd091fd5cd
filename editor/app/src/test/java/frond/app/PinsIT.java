package frond.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import frond.app.export.Formats;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Declaration;
import frond.engine.literal.Literals;
import frond.engine.message.Words;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What others build on, as it was last agreed. If a change is meant, run with {@code -Dfrond.repin} and review the diff:
 * a line that goes breaks someone's plugin or graph.
 */
class PinsIT {
    private static void assertPinned(Path file, String text) throws IOException {
        if (System.getProperty("frond.repin") != null) {
            Files.writeString(file, text);
        }
        assertThat(file).usingCharset(UTF_8).hasContent(text);
    }

    private static void assertPinned(String name, Stream<String> lines) throws IOException {
        assertPinned(
                Path.of("src/test/resources/pins", name), lines.sorted().collect(Collectors.joining("\n", "", "\n")));
    }

    @Test
    void thePublicApi() throws IOException {
        Stream<Class<?>> types = new ClassFileImporter()
                .importPackages("frond.api").stream()
                        .<Class<?>>map(com.tngtech.archunit.core.domain.JavaClass::reflect)
                        .filter(type -> Modifier.isPublic(type.getModifiers()));

        assertPinned(
                "api.txt",
                types.flatMap(PinsIT::signatures)
                        .map(line -> line.replaceAll("java\\.([a-z]+\\.)+|frond\\.api\\.", "")));
    }

    private static Stream<String> signatures(Class<?> type) {
        Stream<String> members = Stream.<java.lang.reflect.Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !Set.of("equals", "hashCode", "toString", "values", "valueOf")
                        .contains(member.getName()))
                .map(member -> member instanceof java.lang.reflect.Executable code
                        ? code.toGenericString()
                        : ((java.lang.reflect.Field) member).toGenericString())
                .map(signature -> signature.replace("public ", "").replace(type.getName() + ".", ""));
        String supertypes = Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .map(Class::getName)
                .collect(Collectors.joining(", ", "is " + Modifier.toString(type.getModifiers()) + " ", ""));
        return Stream.concat(Stream.of(supertypes.strip()), members).map(line -> type.getName() + ": " + line);
    }

    @Test
    void theIdsPortsAndDefaultsOfTheBuiltInNodesAndFormats() throws IOException {
        Catalog catalog = Built.INSTALLATION.catalog();
        Stream<String> nodes = catalog.nodes().values().stream()
                .flatMap(type -> Stream.concat(
                        inputs(type.name(), type.declaration()),
                        Stream.of(type.name() + " version " + type.info().version() + " gives "
                                + type.outputs().stream()
                                        .map(port -> port.name() + ": "
                                                + port.type().getSimpleName() + (port.list() ? "[]" : ""))
                                        .toList())));
        Stream<String> formats = Formats.all(catalog).values().stream()
                .flatMap(format -> inputs("." + format.info().id(), format));

        assertPinned("nodes.txt", Stream.concat(nodes, formats));
    }

    private static Stream<String> inputs(String name, Declaration declaration) {
        return declaration.inputs().stream()
                .map(port -> name + "." + port.name() + ": " + Words.lowerCase(port.shape()) + " "
                        + (port.type().isEnum()
                                ? Literals.choices(port.type())
                                : port.type().getSimpleName())
                        + port.initial().map(json -> " = " + json).orElse(""));
    }

    @Test
    void theNodeReferenceIsThatOfTheNodes() throws IOException {
        assertPinned(
                Built.ROOT.resolve("docs/nodes.md"),
                Built.call("nodes", "--markdown").out());
    }
}
