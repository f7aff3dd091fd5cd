package frond.core.lod;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Bounds;
import frond.api.geometry.Mesh;
import frond.api.image.Surface;
import frond.api.scene.Scene;
import frond.api.value.Vec3;

@Info(
        id = "bake",
        category = "Scene",
        output = "cards",
        keepsPlaces = true,
        keywords = "impostor billboard sprite",
        doc =
                "Paints any object, such as a twig with its leaves, onto a flat card of two triangles. Give that to Instance in its place.")
public record Bake(
        @In(doc = "What is painted. Model it at the origin, growing up and facing the front.")
        Scene object,

        @In(
                value = "1",
                min = 1,
                max = 16,
                softMax = 4,
                card = true,
                doc = "How many cards cross along the upright axis, each painted from its own side.")
        int cards,

        @In(
                value = "512",
                min = 16,
                max = 8192,
                softMax = 2048,
                card = true,
                costly = true,
                doc = "The most that a side of their image has.")
        int pixels,

        @In(value = "card", doc = "What exported files call their material.")
        String name)
        implements Node<Mesh> {
    @Override
    public Mesh evaluate(Context context) {
        Plant plant = new Plant(object, context);
        Bounds bounds = object.bounds();
        // An object that was not modelled at the origin has its cards through its middle.
        boolean atOrigin = bounds.meets(Vec3.ZERO, Vec3.Y, Double.MAX_VALUE)
                || bounds.meets(Vec3.ZERO, Vec3.Y.times(-1), Double.MAX_VALUE);
        Vec3 axis = atOrigin ? Vec3.ZERO : bounds.center();

        Mesh baked = new CardBaker(
                        CardPlane.upright(plant.pieces, axis, cards),
                        pixels,
                        Double.POSITIVE_INFINITY,
                        CardBaker.Quality.FINE,
                        context)
                .bake(CardBaker.materialOf(name, plant.pieces), card -> Vec3.ZERO, context::progress);
        if (baked.material().surface().image(Surface.Layer.COLOR).orElseThrow().coverage() == 0) {
            context.warn("The card is empty, since the object shows no face to the front. Turn it with Transform.");
        }
        return baked;
    }
}
