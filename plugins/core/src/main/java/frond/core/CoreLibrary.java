package frond.core;

import frond.api.NodeLibrary;
import frond.api.Registry;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.image.Image;
import frond.api.scene.Scene;
import frond.core.field.AttributeNode;
import frond.core.field.Displace;
import frond.core.field.Distance;
import frond.core.field.FieldImage;
import frond.core.field.FieldNode;
import frond.core.field.Filter;
import frond.core.field.Inside;
import frond.core.field.Noise;
import frond.core.field.SampleImage;
import frond.core.field.SetNode;
import frond.core.lod.Bake;
import frond.core.lod.Lod;
import frond.core.points.FillVolume;
import frond.core.points.JoinPoints;
import frond.core.points.Scatter;
import frond.core.scene.CameraNode;
import frond.core.scene.DefaultScenes;
import frond.core.scene.FlatCamera;
import frond.core.scene.GlowNode;
import frond.core.scene.Instance;
import frond.core.scene.JoinedMesh;
import frond.core.scene.MapNode;
import frond.core.scene.Merge;
import frond.core.scene.SceneNode;
import frond.core.scene.SkyNode;
import frond.core.scene.Sun;
import frond.core.scene.TransformNode;
import frond.core.scene.Wind;
import frond.core.script.Draw;
import frond.core.script.ScriptNode;
import frond.core.shape.Blossom;
import frond.core.shape.Box;
import frond.core.shape.Card;
import frond.core.shape.Cylinder;
import frond.core.shape.Grass;
import frond.core.shape.Ground;
import frond.core.shape.Leaf;
import frond.core.shape.Sphere;
import frond.core.shape.Stone;
import frond.core.skeleton.BendLimb;
import frond.core.skeleton.ColorSkeleton;
import frond.core.skeleton.Corners;
import frond.core.skeleton.CutLimb;
import frond.core.skeleton.FlowerSites;
import frond.core.skeleton.Growth;
import frond.core.skeleton.JoinSkeletons;
import frond.core.skeleton.LeafSites;
import frond.core.skeleton.PipeRadii;
import frond.core.skeleton.Prune;
import frond.core.skeleton.SegmentSites;
import frond.core.skeleton.SelectLevels;
import frond.core.skeleton.Smooth;
import frond.core.solid.SolidNode;
import frond.core.surface.Bark;
import frond.core.surface.LeafFace;
import frond.core.surface.MaterialNode;
import frond.core.surface.Paint;
import frond.core.tube.Tubes;
import frond.core.value.ColorNode;
import frond.core.value.CurveNode;
import frond.core.value.FormulaNode;
import frond.core.value.GradientNode;
import frond.core.value.KeysNode;
import frond.core.value.Mix;
import frond.core.value.NumberNode;
import frond.core.value.RandomNode;
import frond.core.value.Range;
import frond.core.value.Seeds;
import frond.core.value.Switch;
import frond.core.value.TextNode;
import frond.core.value.Time;
import frond.core.value.VectorNode;
import java.util.List;
import org.pf4j.Extension;

@Extension
public final class CoreLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        List.of(
                        NumberNode.class,
                        VectorNode.class,
                        ColorNode.class,
                        GradientNode.class,
                        CurveNode.class,
                        TextNode.class,
                        FormulaNode.class,
                        Range.class,
                        Seeds.class,
                        RandomNode.class,
                        Switch.class,
                        Time.class,
                        KeysNode.class,
                        Mix.class,
                        Tubes.class,
                        PipeRadii.class,
                        Smooth.class,
                        SelectLevels.class,
                        Prune.class,
                        ColorSkeleton.class,
                        Growth.class,
                        Corners.class,
                        LeafSites.class,
                        FlowerSites.class,
                        SegmentSites.class,
                        FillVolume.class,
                        Scatter.class,
                        JoinPoints.class,
                        Leaf.class,
                        Ground.class,
                        TransformNode.class,
                        Paint.class,
                        CameraNode.class,
                        FlatCamera.class,
                        Cylinder.class,
                        Sphere.class,
                        Blossom.class,
                        MaterialNode.class,
                        Instance.class,
                        Merge.class,
                        SceneNode.class,
                        GlowNode.class,
                        SkyNode.class,
                        Sun.class,
                        Wind.class,
                        FieldNode.class,
                        ScriptNode.class,
                        Draw.class,
                        AttributeNode.class,
                        Noise.class,
                        Distance.class,
                        Inside.class,
                        Filter.class,
                        SetNode.class,
                        Displace.class,
                        CutLimb.class,
                        BendLimb.class,
                        JoinSkeletons.class,
                        SolidNode.class,
                        SampleImage.class,
                        FieldImage.class,
                        Box.class,
                        Stone.class,
                        Grass.class,
                        Card.class,
                        Bark.class,
                        LeafFace.class,
                        Bake.class,
                        Lod.class,
                        MapNode.class)
                .forEach(registry::node);
        registry.migration(Tubes.class, 1, Tubes::fromVersion1);
        registry.migration(Tubes.class, 2, Tubes::fromVersion2);
        registry.migration(MaterialNode.class, 1, MaterialNode::fromVersion1);
        registry.migration(GlowNode.class, 1, GlowNode::fromVersion1);
        registry.examplesHeading("Combinations");
        registry.example(
                "sunflower", "Sunflower head", "A script places the florets, each a golden angle on from the last.");
        registry.example("fractal-crown", "Fractal crown", "A tree grown into the points of a chaos game.");
        registry.example("streamlines", "Streamlines", "A script follows a field of noise, for a pen plotter.");
        registry.example("koch-glow", "Koch glow", "A chaos game whose attractors are an L-system's corners.");
        registry.example("fireflies", "Fireflies", "A tree at dusk, with glowing points in and behind its crown.");
        registry.example("romanesco", "Romanesco", "A Repeat instances a cone on itself.");
        registry.example("hedge", "Hedge", "A Repeat grows a hedge for a year and clips it, along the timeline.");
        List.of("grid", "phyllotaxis", "flow-lines").forEach(registry::group);
        registry.conversion(Mesh.class, Scene.class, (mesh, context) -> Scene.of(mesh));
        registry.conversion(Skeleton.class, Scene.class, DefaultScenes::of);
        registry.conversion(Scene.class, Mesh.class, JoinedMesh::of);
        registry.conversion(Image.class, Scene.class, DefaultScenes::of);
        registry.conversion(Image.class, Material.class, (image, context) -> MaterialNode.of(image));
        registry.conversion(Points.class, Scene.class, DefaultScenes::of);
        registry.conversion(PointStream.class, Scene.class, (stream, context) -> DefaultScenes.glow(stream));
    }
}
