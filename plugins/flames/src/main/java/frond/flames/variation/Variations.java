package frond.flames.variation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frond.api.Registry;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Variations by the names that flame files have for them and their parameters: the standard ones, and perhaps the user's own. */
public final class Variations {

    private static final Map<String, VariationText> TEXTS =
            byName(VariationText.parse(resource("standard.variations")));
    public static final Variations STANDARD = new Variations(Map.of());

    private final Map<String, VariationText> texts;
    private final Set<String> parameters;

    /** A standard variation keeps its meaning, whatever the user's folder holds. */
    private Variations(Map<String, VariationText> own) {
        texts = new HashMap<>(own);
        texts.putAll(TEXTS);
        parameters = texts.values().stream()
                .flatMap(text -> text.parameters.stream())
                .map(VariationText.Parameter::attribute)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** With those that the user's folder holds now. One that has a fault is told of by the node that it becomes. */
    public static Variations withThoseIn(Optional<Path> userFolder) throws IOException {
        List<VariationText> own = new ArrayList<>();
        List<File> files = userFolder.stream()
                .flatMap(home ->
                        Stream.ofNullable(home.resolve("variations").toFile().listFiles()))
                .flatMap(Stream::of)
                .filter(file -> file.isFile()
                        && !file.getName().startsWith(".")
                        && file.getName().matches("(?i).*\\.(variations?|txt)"))
                .sorted()
                .toList();
        for (File file : files) {
            String text = new String(Files.readAllBytes(file.toPath()), UTF_8);
            List<VariationText> named = VariationText.parse(text);
            own.addAll(
                    named.isEmpty()
                            ? VariationText.parse("variation " + file.getName().replaceFirst("\\..*", "") + "\n" + text)
                            : named);
        }
        return new Variations(byName(own));
    }

    private static Map<String, VariationText> byName(List<VariationText> texts) {
        return texts.stream()
                .collect(Collectors.toMap(
                        text -> text.name, text -> text, (first, second) -> second, LinkedHashMap::new));
    }

    static boolean isStandard(VariationText text) {
        return text.equals(TEXTS.get(text.name));
    }

    static String resource(String name) {
        try (InputStream stream = requireNonNull(Variations.class.getResourceAsStream("/variations/" + name))) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each variation that the Variation node does not offer is a node of its own. */
    public static void register(Registry registry) {
        TEXTS.values().stream()
                .filter(text -> !text.parameters.isEmpty() || !text.isSimple())
                .map(VariationText::node)
                .forEach(registry::node);
    }

    public boolean has(String name) {
        return texts.containsKey(name);
    }

    /** Whether it is an attribute such as {@code julian_power}. */
    public boolean isParameter(String attribute) {
        return parameters.contains(attribute);
    }

    /** Takes a name that it {@link #has}, and the value of each attribute that is given, such as {@code julian_power}. */
    public StandardVariation read(String name, double amount, Function<String, Optional<Double>> attribute) {
        VariationText text = requireNonNull(texts.get(name));
        Stream<Double> numbers = text.parameters.stream().map(parameter -> {
            double value = attribute.apply(parameter.attribute()).orElse(text.absent(parameter));
            return parameter.input().type() == Boolean.class && value != 1 ? 0 : value;
        });
        return new StandardVariation(
                text, Stream.concat(Stream.of(amount), numbers).toList());
    }

    /** Takes the amount, and then each parameter. */
    public static StandardVariation of(String name, double... values) {
        return new StandardVariation(
                requireNonNull(TEXTS.get(name)), DoubleStream.of(values).boxed().toList());
    }

    public static StandardVariation of(Simple kind, double amount) {
        return STANDARD.read(
                kind.name().toLowerCase(Locale.ROOT).replace("3d", "3D"), amount, attribute -> Optional.empty());
    }
}
