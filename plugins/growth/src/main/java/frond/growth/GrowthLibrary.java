package frond.growth;

import frond.api.NodeLibrary;
import frond.api.Registry;
import frond.api.value.Color;
import frond.growth.years.Species;
import frond.growth.years.Years;
import java.util.List;
import org.pf4j.Extension;

@Extension
public final class GrowthLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        registry.kind("species", Species.class, new Color(0x8fc45a));
        List.of(
                        Grow.class,
                        Years.class,
                        Species.class,
                        Trunk.class,
                        Branches.class,
                        DrawLimbs.class,
                        Colonize.class,
                        Direction.class,
                        Attract.class,
                        Avoid.class,
                        Cling.class)
                .forEach(registry::node);
        registry.migration(Trunk.class, 1, Trunk::fromVersion1);
        registry.migration(Branches.class, 1, Branches::fromVersion1);
        List.of("oak", "birch", "pine", "willow", "palm", "wild-rose").forEach(registry::group);
        List.of("english-oak", "beech", "silver-birch", "scots-pine", "norway-spruce", "lombardy-poplar")
                .forEach(registry::group);
        registry.examplesHeading("Plants");
        registry.example("meadow", "Meadow", "An oak on a slope, with grass, ferns and flowers in patches.");
        registry.example(
                "winter", "Winter", "An oak, a birch and a poplar that Years has grown, without their leaves.");
        registry.example("bonsai", "Bonsai", "Limbs that were drawn by hand, grown on and pruned.");
        registry.example(
                "seasons", "Seasons", "A ten-second film: an oak grows and turns to autumn under a keyed camera.");
        registry.example("oak", "Oak", "Wide, crooked limbs, and leaves in clumps.");
        registry.example("autumn", "Autumn", "Leaves that turn by their height and their light.");
        registry.example("grove", "Grove", "Beeches and birches compete for light, along the timeline.");
        registry.example("flower", "Flower in focus", "One sharp flower against a meadow that the lens blurs.");
        registry.example("willow", "Weeping willow", "Long whips under gravity.");
        registry.example("forest", "Forest", "Five trees with levels of detail, three hundred times.");
        registry.example("windswept", "Windswept", "One force steers every level of a tree.");
        registry.example("ivy", "Ivy", "Wood that clings to a mossy rock.");
        registry.example("lifetime", "Lifetime", "An oak from its seed to old age, along the timeline.");
        registry.example("pollard", "Pollard", "A tree is cut at thirty years, and answers with new shoots.");
        registry.example("snag", "Snag", "A dead, twisted and broken tree as one watertight shell, ready to print.");
        registry.example(
                "hillside", "Hillside", "Terrain from a height map that nodes make, and a forest from a mask.");
        registry.example("game-oak", "Oak for a game", "The oak in four levels of detail, from 8,000 triangles down.");
        registry.example("birch", "Birch", "White stems and hanging twigs.");
        registry.example("pine", "Pine", "Plated bark, and tufts of needles that Bake has made.");
        registry.example("bush", "Wild rose", "Many stems, leaves and blossoms.");
        registry.example("topiary", "Topiary", "Wood grown into three clouds of points.");
        registry.example("growing", "Growing", "From a sapling to a tree, along the timeline.");
        registry.example("palm", "Palm", "Leaflets that taper along the frond, and old fronds that brown.");
        registry.example("sketch", "Sketch", "One Grow node: crooked branches, and leaves that are fans.");
    }
}
