package frond.core.field;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.Context;
import frond.api.Facts;
import frond.api.PlainContext;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Bounds;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.ElementEdit;
import frond.api.geometry.Points;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.core.scene.TransformNode;
import frond.headless.check.Fingerprint;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A plugin's own kind of geometry works with the general nodes, once it says what its elements are. */
class PluginGeometryTest {
    record Discs(Points centers) implements EditableGeometry {
        @Override
        public Discs edited(ElementEdit edit, Context context) {
            return new Discs(edit.edit(centers));
        }

        @Override
        public Bounds bounds() {
            return centers.bounds();
        }

        @Override
        public Facts facts() {
            return Facts.NONE;
        }

        @Override
        public long bytes() {
            return centers.bytes();
        }
    }

    private final Context context = new PlainContext();
    private final Discs discs = new Discs(
            Points.builder(context).add(Vec3.ZERO).add(Vec3.X).add(Vec3.Y).build());

    @Test
    void itIsSetFilteredTransformedAndMeasured() {
        NumberField ys = new FieldNode(Map.of(), "y", new Seed(1)).evaluate(context);
        Discs marked =
                new SetNode<>(discs, Optional.empty(), ys, Optional.empty(), "mark", Optional.of(ys)).evaluate(context);
        Discs kept = new Filter<>(marked, ys, false).evaluate(context);
        Discs moved = new TransformNode<>(kept, Vec3.Z, Vec3.ZERO, 2, Vec3.ONE).evaluate(context);

        assertThat(moved.bounds()).isEqualTo(new Bounds(new Vec3(0, 2, 1), new Vec3(0, 2, 1)));
        assertThat(Elements.of(moved.centers()).number("mark").at(0)).isEqualTo(1);
        assertThat(Elements.of(discs.centers())
                        .numbers(new Distance(moved).evaluate(context), context)
                        .at(0))
                .isEqualTo(Math.sqrt(5));
        assertThat(Fingerprint.of(moved)).isNotEqualTo(Fingerprint.of(kept));
    }
}
