package frond.core.solid;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Unit;
import frond.api.geometry.Bounds;
import frond.api.geometry.Geometry;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import java.util.List;
import java.util.Optional;

@Info(
        id = "solid",
        title = "Solid",
        category = "Shapes",
        keepsPlaces = true,
        keywords = "print watertight manifold fuse union remesh voxel stl",
        doc =
                "Fuses a skeleton's wood, or meshes, into one watertight shell that is nowhere thinner than a least thickness. Export it as .stl to print it.")
public record SolidNode(
        @In(doc = "Skeletons, meshes or scenes.") List<Geometry> geometry,

        @In(
                min = 1e-6,
                softMin = 0.005,
                softMax = 0.5,
                unit = Unit.METRES,
                card = true,
                doc =
                        "The least thickness. Without this it is a hundredth of the longest side, which is 1 mm in a print of 100 mm.")
        Optional<Double> thickness,

        @In(
                value = "2.5",
                min = 2,
                max = 64,
                softMax = 8,
                card = true,
                costly = true,
                doc = "How many cells of the grid span that thickness. Twice as many give four times the triangles.")
        double detail)
        implements Node<Mesh> {
    private static final double USUAL_THICKNESS = 0.01;

    /** The flat faces of a round twig lie about this many cells within it. */
    private static final double SAG = 0.12;

    @Override
    public Mesh evaluate(Context context) {
        Bounds bounds = geometry.stream().map(Geometry::bounds).reduce(Bounds.EMPTY, Bounds::union);
        double longest = bounds.isEmpty()
                ? 0
                : Math.max(
                        bounds.size().x(),
                        Math.max(bounds.size().y(), bounds.size().z()));
        double least = thickness.orElse(USUAL_THICKNESS * longest);
        if (longest == 0) {
            context.warn("There is nothing to fuse.");
            return Mesh.builder(Mesh.Topology.TRIANGLES, Material.PLAIN, context)
                    .build();
        }
        double cell = least / detail;
        if ((longest + bounds.center().length()) / cell > DistanceGrid.MOST_CELLS) {
            throw new NodeException(
                    "thickness",
                    "The grid would pass the limit of 100,000 cells on a side, counted from the origin. Raise the thickness, or lower the detail.");
        }
        DistanceGrid grid = new DistanceGrid(context);
        Sculptor sculptor = new Sculptor(grid, cell, detail / 2 + SAG, context);
        geometry.forEach(sculptor::add);
        return new OuterSurface(new MarchingCubes(grid, context), context).outer(cell);
    }
}
