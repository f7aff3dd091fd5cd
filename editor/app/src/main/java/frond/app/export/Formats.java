package frond.app.export;

import frond.api.Info;
import frond.api.NodeException;
import frond.api.io.Exporter;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Declaration;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Patience;
import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.render.image.ImageFormat;
import frond.render.image.Pfm;
import frond.render.image.Png;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The formats that can be written: the renderer's pictures and films, and the plugins' exporters. */
public final class Formats {
    private Formats() {}

    /** By extension. */
    public static Map<String, Declaration> all(Catalog catalog) {
        Map<String, Declaration> all = new LinkedHashMap<>();
        Stream.of(Png.class, Pfm.class, Film.Mp4.class, Film.Gif.class)
                .map(Declaration::of)
                .forEach(format -> all.put(format.info().id(), format));
        catalog.exporters().forEach(all::putIfAbsent);
        return all;
    }

    public static boolean isFilm(String extension) {
        return Stream.of(Film.class.getPermittedSubclasses())
                .anyMatch(film -> film.getAnnotation(Info.class).id().equals(extension));
    }

    /** The format that an order's file name asks for, with the order's options. */
    static Format chosen(Catalog catalog, Order order) {
        String extension = FileNames.extension(order.file());
        Map<String, Declaration> all = all(catalog);
        Declaration format = all.get(extension);
        if (format == null) {
            throw new BadInputException("Frond cannot write " + Words.quote("." + extension) + " files. It writes "
                            + Words.either(all.keySet().stream()
                                    .map(known -> "." + known)
                                    .toList()) + ".")
                    .in(order.file());
        }
        List<String> names = format.inputs().stream().map(InputPort::name).toList();
        for (String name : order.options().keySet()) {
            if (!names.contains(name)) {
                throw new BadInputException(
                        "." + extension + " has no option " + Words.quote(name) + "." + Words.suggest(name, names));
            }
        }
        List<Object> values = format.inputs().stream()
                .map(port -> option(port, order.options()))
                .toList();
        try {
            Object chosen = Patience.USUAL.await("starting", () -> format.create(values));
            if (chosen instanceof Exporter exporter) {
                return new Format.OfPlugin(exporter);
            }
            return chosen instanceof ImageFormat image ? new Format.Picture(image) : (Film) chosen;
        } catch (BadInputException e) {
            throw e.getCause() instanceof NodeException plain
                    ? new BadInputException(plain.getMessage(), e).in("option " + plain.port())
                    : e.in(order.file());
        }
    }

    private static Object option(InputPort port, Map<String, String> options) {
        String typed = options.get(port.name());
        try {
            return port.read(typed == null ? port.initial().orElseThrow() : port.parse(typed));
        } catch (BadInputException e) {
            throw e.in("option " + port.name());
        }
    }
}
