package frond.api;

import frond.api.io.Importer;
import frond.api.io.Packer;
import frond.api.value.Color;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;

/** Takes what a {@link NodeLibrary} offers. The order of the calls does not matter. */
public interface Registry {
    /** Adds a node: a public record that implements {@link Node} and is marked {@link Info}. */
    void node(Class<? extends Record> node);

    /**
     * Adds a kind of value that wires can carry. Give it a {@link #conversion} to {@link frond.api.scene.Scene} and it
     * can be previewed and exported.
     *
     * @param name how users know the kind, in lower case
     * @param color the colour of its ports and wires
     */
    void kind(String name, Class<? extends Value> type, Color color);

    /** Lets an output of one kind be wired into an input of another. Conversions do not chain. */
    <A, B> void conversion(Class<A> from, Class<B> to, BiFunction<A, Context, B> conversion);

    /**
     * Names the value that stands for a bypassed item in a list of this kind, so that the other items keep their positions. It is
     * for a node that refers to its items by position, as {@link In#perSibling} does. A bypassed node of this kind hands on only an
     * input of the same kind.
     */
    default <T extends Value> void placeholder(Class<T> kind, T value) {}

    /** Adds the step that brings a saved node from {@code fromVersion} to the next {@link Info#version}. */
    void migration(Class<? extends Record> node, int fromVersion, Migration migration);

    /** Adds a reader of another program's files. */
    void importer(Importer importer);

    /** Adds a node that is described by data. */
    default void node(NodeDescription<?> description) {}

    /** Adds the way to pack a kind of file that names other files. */
    default void packer(Packer packer) {}

    /** Adds a file format: a public record that implements {@link frond.api.io.Exporter}. */
    void exporter(Class<? extends Record> exporter);

    /**
     * Adds the graph that the plugin's jar holds at {@code examples/NAME.frond}, which opens as {@code example:NAME}.
     *
     * Its thumbnail is {@code examples/NAME.png}.
     *
     * @param doc one sentence on what it shows
     */
    void example(String name, String title, String doc);

    /** The same, for a graph that the plugin has as text, such as one of many that it makes from a table. */
    void example(String name, String title, String doc, String graph);

    /**
     * Adds to the user's library the group that the plugin's jar holds at {@code library/NAME.frond}, as Save to Library writes it. Its thumbnail is
     * {@code library/NAME.frond.png}.
     */
    default void group(String name) {}

    /** The user's Frond folder, in which a plugin may look for the user's own files, if there is one. A node must not read it, since it must be pure. */
    default Optional<Path> userFolder() {
        return Optional.empty();
    }

    /** Names the heading under which the gallery shows the plugin's examples. By default that is the plugin's id. */
    default void examplesHeading(String heading) {}
}
