package frond.core.script;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.field.Elements;
import frond.api.field.GeometryEdit;
import frond.api.field.NumberField;
import frond.api.field.VectorField;
import frond.api.formula.LimitedHost;
import frond.api.formula.Script;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.core.field.Displacement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs a script on the elements of each kind, and gives them what it has set. */
record ScriptEdit(Script script, Map<String, NumberField> variables, Seed seed, Context context)
        implements GeometryEdit {
    static final List<String> CHANGED = List.of("x", "y", "z", Attributes.RADIUS, "color_r", "color_g", "color_b");

    /** Small enough that a block's columns stay in the CPU's cache. */
    private static final int BLOCK = 1024;

    @Override
    public Points edit(Points points, Elements elements) {
        return run(elements, false, points::withAttributes, Displacement::edit);
    }

    @Override
    public Skeleton edit(Skeleton skeleton, Elements elements) {
        return run(elements, true, skeleton::withAttributes, Displacement::edit);
    }

    @Override
    public Mesh edit(Mesh mesh, Elements elements) {
        return run(elements, false, mesh::withAttributes, Displacement::edit);
    }

    @Override
    public Instances edit(Instances instances, Elements elements) {
        return run(elements, false, instances::withAttributes, Displacement::edit);
    }

    /** The method of a displacement for one kind of geometry. */
    private interface Move<T> {
        T apply(Displacement displacement, T geometry, Elements elements);
    }

    private <T> T run(Elements elements, boolean hasRadius, Function<Attributes, T> withAttributes, Move<T> move) {
        Attributes columns = Attributes.none(elements.count());
        Map<String, Column.Numbers> after = new HashMap<>(elements.named());
        Scripts.COLOR.forEach(channel -> after.putIfAbsent(channel, element -> 1));
        written(elements, Map.copyOf(after)).forEach((name, values) -> after.put(name, element -> values[element]));
        Function<List<String>, Column.Vectors> triple = names -> Column.Vectors.of(
                requireNonNull(after.get(names.get(0))),
                requireNonNull(after.get(names.get(1))),
                requireNonNull(after.get(names.get(2))));
        for (String name : script.stored()) {
            columns = columns.with(name, requireNonNull(after.get(name)), context);
        }
        if (!hasRadius
                && script.writes(Attributes.RADIUS)
                && !script.stored().contains(Attributes.RADIUS)
                && elements.count() > 0) {
            context.warn("Only a skeleton has a radius, so setting it changes nothing here.");
        } else if (hasRadius && script.writes(Attributes.RADIUS)) {
            Column.Numbers radii = requireNonNull(after.get(Attributes.RADIUS));
            columns = columns.with(
                    Attributes.RADIUS, (Column.Numbers) element -> Math.max(0, radii.at(element)), context);
        }
        if (Scripts.COLOR.stream().anyMatch(script::writes)) {
            Column.Vectors channels = triple.apply(Scripts.COLOR);
            columns = columns.with(
                    Attributes.COLOR,
                    (Column.Colors) element -> {
                        Vec3 color = channels.at(element);
                        return Color.of(color.x(), color.y(), color.z());
                    },
                    context);
        }
        Column.Vectors places = triple.apply(CHANGED);
        VectorField offset = (same, user) -> element -> places.at(element).minus(elements.position(element));
        T set = withAttributes.apply(columns);
        return CHANGED.subList(0, 3).stream().anyMatch(script::writes)
                ? move.apply(new Displacement(offset, new NumberField.Constant(0), context), set, elements)
                : set;
    }

    /** Runs the script, and gives the columns that it has set, by name. */
    private Map<String, double[]> written(Elements elements, Map<String, Column.Numbers> before) {
        List<String> names = script.columns();
        int count = elements.count();
        Map<Integer, Column.Numbers> inputs = new HashMap<>();
        Map<String, double[]> outputs = new HashMap<>();
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column);
            boolean isOutput = (CHANGED.contains(name) && script.writes(name))
                    || (script.stored().contains(name) && names.lastIndexOf(name) == column);
            if (isOutput) {
                context.reserve((long) Double.BYTES * count);
                outputs.put(name, new double[count]);
            }
            if (script.uses(name) && count > 0) {
                Column.Numbers own =
                        variables.containsKey(name) ? elements.numbers(variables.get(name), context) : before.get(name);
                inputs.put(
                        column,
                        own != null ? own : isOutput || script.isOptional(name) ? element -> 0 : elements.number(name));
            }
        }
        Column.Numbers indices = elements.number(Elements.INDEX);
        context.parallel((count + BLOCK - 1) / BLOCK, block -> {
            context.checkpoint();
            int from = block * BLOCK;
            int length = Math.min(BLOCK, count - from);
            double[][] columns = new double[names.size()][0];
            inputs.forEach((column, numbers) -> {
                columns[column] = new double[length];
                numbers.read(from, length, columns[column]);
            });
            script.run(
                    new double[0],
                    columns,
                    0,
                    length,
                    new LimitedHost(
                            element -> seed.child(Double.doubleToRawLongBits(indices.at(from + element)))
                                    .dice(),
                            LimitedHost.MOST_ROUNDS * length / count,
                            Scripts.ROUNDS + ", which the elements share evenly",
                            context));
            outputs.forEach((name, all) -> {
                double[] own = columns[names.lastIndexOf(name)];
                for (int element = 0; element < length; element++) {
                    if (!Double.isFinite(own[element])) {
                        throw new NodeException(
                                "script",
                                "It makes " + name + (Double.isNaN(own[element]) ? " not a number (NaN)" : " infinite")
                                        + " for " + elements.describe(from + element)
                                        + ". Look for a division by 0, or the root of a negative number.");
                    }
                    all[from + element] = own[element];
                }
            });
        });
        return outputs;
    }
}
