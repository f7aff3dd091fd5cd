package frond.flames.variation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frond.api.Registry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The standard variations, by the names that flame files have for them and their parameters. */
public final class Variations {
    private static final Map<String, VariationText> TEXTS =
            VariationText.parse(resource("standard.variations")).stream()
                    .collect(Collectors.toMap(
                            text -> text.name, text -> text, (first, second) -> second, LinkedHashMap::new));

    private static final Set<String> PARAMETERS = TEXTS.values().stream()
            .flatMap(text -> text.parameters.stream())
            .map(VariationText.Parameter::attribute)
            .collect(Collectors.toUnmodifiableSet());

    private Variations() {}

    static String resource(String name) {
        try (InputStream stream = requireNonNull(Variations.class.getResourceAsStream("/variations/" + name))) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each variation that has parameters is a node of its own. */
    public static void register(Registry registry) {
        TEXTS.values().stream()
                .filter(text -> !text.parameters.isEmpty())
                .map(VariationText::node)
                .forEach(registry::node);
    }

    public static boolean has(String name) {
        return TEXTS.containsKey(name);
    }

    /** Whether it is an attribute such as {@code julian_power}. */
    public static boolean isParameter(String attribute) {
        return PARAMETERS.contains(attribute);
    }

    /** Takes a name that it {@link #has}, and the value of each attribute that is given, such as {@code julian_power}. */
    public static StandardVariation of(String name, double amount, Function<String, Optional<Double>> attribute) {
        VariationText text = requireNonNull(TEXTS.get(name));
        Stream<Double> parameters = text.parameters.stream().map(parameter -> {
            double value = attribute.apply(parameter.attribute()).orElse(parameter.absent());
            return parameter.input().type() == Boolean.class && value != 1 ? 0 : value;
        });
        return new StandardVariation(
                text, Stream.concat(Stream.of(amount), parameters).toList());
    }

    /** Takes the amount, and then each parameter. */
    public static StandardVariation of(String name, double... values) {
        return new StandardVariation(
                requireNonNull(TEXTS.get(name)), DoubleStream.of(values).boxed().toList());
    }

    public static StandardVariation of(Simple kind, double amount) {
        return of(kind.name().toLowerCase(Locale.ROOT).replace("3d", "3D"), amount, attribute -> Optional.empty());
    }
}
