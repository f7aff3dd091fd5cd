package frond.core;

import frond.chaos.ChaosLibrary;
import frond.engine.catalog.Catalog;
import frond.formats.FormatsLibrary;
import frond.growth.GrowthLibrary;
import frond.headless.Frond;
import frond.headless.ShortGraphs;
import frond.lsystem.LsystemLibrary;
import java.nio.file.Path;
import java.util.Map;

/** Short graphs of this plugin's nodes. The other plugins make the plants that they work on, and write their results. */
public final class CoreGraphs extends ShortGraphs {
    private static final Catalog CATALOG = Frond.catalogOf(Map.of(
            "core",
            new CoreLibrary(),
            "growth",
            new GrowthLibrary(),
            "chaos",
            new ChaosLibrary(),
            "lsystem",
            new LsystemLibrary(),
            "formats",
            new FormatsLibrary()));

    public CoreGraphs(Path folder) {
        super(folder, CATALOG);
    }
}
