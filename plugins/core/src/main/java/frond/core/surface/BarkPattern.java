package frond.core.surface;

import static frond.core.surface.TileNoise.mix;
import static frond.core.surface.TileNoise.step;

import frond.api.value.Color;
import frond.api.value.Gradient;
import java.util.stream.IntStream;

/** The kinds of bark. Each is drawn for a tile of about 0.8 m, with the wood's length running up. */
public enum BarkPattern {
    /** Long ridges that meet and part, broken into blocks by cracks across them. */
    FURROWED(0.95, 0x1d1611, 0x4a3c2e, 0x756a5a, 0xa39b8b) {
        @Override
        Spot at(TileNoise noise, double u, double v) {
            double x = u + 0.022 * noise.smooth(u, v, 5, 3) + 0.011 * noise.rough(u, v, 11, 15, 4);
            double y = v + 0.02 * noise.rough(u, v, 16, 6, 3);
            // The rows of cells slant, so that their ends do not line up around the trunk.
            TileNoise.Cell ridge = noise.cell(x, y + x + 0.1 * noise.smooth(u, v, 6, 1), 15, 2);
            TileNoise.Cell block = noise.cell(x + ridge.chance(), y + ridge.chance(), 8, 14);
            TileNoise.Cell flake = noise.cell(x, y, 46, 20);
            double fibres = noise.rough(x, y, 64, 10, 3);
            double grit = noise.rough(u, v, 80, 70, 3);
            // A ridge is cork that has split layer after layer, so its sides are steps.
            double side = Math.max(
                    0,
                    Math.min(
                            1,
                            ridge.edge() / (0.33 + 0.13 * noise.smooth(u, v, 9, 5))
                                    + 0.14 * fibres
                                    + 0.22 * noise.smooth(u, v, 7, 4)));
            double rise = 0.5 * side + 0.125 * ((int) (4 * side) + step(0, 0.45, 4 * side % 1));
            double crack = step(0.06, 0, block.edge()) * step(-0.5, 0.3, noise.smooth(u, v, 11, 9));
            double top =
                    rise * (1 - 0.5 * crack) * (0.7 + 0.16 * ridge.chance() + 0.3 * block.chance() - 0.2 * block.up());
            double scale = step(0, 0.16, flake.edge()) * (0.2 + flake.chance());
            return new Spot(
                    0.1
                            + 0.56 * top
                            + (0.5 + 0.5 * rise) * (0.13 * scale + 0.12 * fibres + 0.17 * grit)
                            + 0.07 * noise.smooth(u, v, 3, 2),
                    0.024 * top + 0.0028 * scale + 0.0014 * fibres + 0.0011 * grit);
        }
    },
    /** Coarse cords that cross in long diamonds. */
    BRAIDED(0.95, 0x1f1811, 0x4a3c2b, 0x71634e, 0x9d927c) {
        @Override
        Spot at(TileNoise noise, double u, double v) {
            double x = u + 0.02 * noise.smooth(u, v, 4, 2) + 0.007 * noise.rough(u, v, 14, 16, 4);
            double right = 9 * x - 2 * v + 0.4 * noise.smooth(u, v, 5, 2);
            double left = 8 * x + v + 0.4 * noise.smooth(u, v, 4, 2);
            double over = 0.22 * noise.smooth(x, v, 9, 3);
            double first = cord(right) * (0.82 + over);
            double second = cord(left) * (0.82 - over);
            double height = Math.max(first, second);
            // The fibres follow whichever cord is on top.
            TileNoise.Cell strand =
                    height < 0.1 ? noise.cell(x, v, 70, 6) : noise.cell(first > second ? right : left, v, 7, 7);
            double fibre = step(0, 0.3, strand.edge()) * (0.4 + 0.6 * strand.chance());
            double crack = step(
                            0.09,
                            0,
                            noise.cell(x + 0.01 * strand.chance(), v + 0.02 * strand.chance(), 9, 12)
                                    .edge())
                    * step(0, 0.5, noise.smooth(u, v, 13, 7));
            double grit = noise.rough(u, v, 80, 60, 3);
            double top = height * (1 - 0.4 * crack);
            return new Spot(
                    0.05 + 0.56 * top + (0.55 + 0.45 * top) * (0.27 * fibre + 0.17 * grit),
                    0.022 * top + 0.004 * fibre + 0.0011 * grit);
        }
    },
    /** Broad plates of thin layers that flake off, between deep, dark cracks. */
    PLATED(0.9, 0x18110d, 0x372820, 0x54453e, 0x6f4d37, 0x7d7069, 0x9a6641) {
        @Override
        Spot at(TileNoise noise, double u, double v) {
            double x = u + 0.02 * noise.smooth(u, v, 5, 4) + 0.012 * noise.rough(u, v, 12, 14, 4);
            double y = v + 0.022 * noise.rough(u, v, 14, 9, 4);
            TileNoise.Cell plate = noise.cell(x, y + 0.15 * noise.smooth(u, v, 5, 1), 10, 3);
            TileNoise.Cell flake = noise.cell(x + plate.chance(), y, 20, 14);
            double gap = 0.035 + 0.07 * noise.smooth(u, v, 9, 4);
            double rise = step(gap - 0.1, gap + 0.2, plate.edge());
            double layers = 8 * Math.min(plate.edge(), 0.28) + 2.2 * noise.rough(x + plate.chance(), y, 13, 7, 3) + 10;
            double layer = Math.floor(layers);
            double lip = step(0, 0.25, layers - layer);
            double seam = step(0, 0.07, flake.edge());
            double grit = noise.rough(u, v, 80, 60, 2);
            double face = 0.4
                    + 0.16 * plate.chance()
                    + 0.2 * flake.chance()
                    + 0.22 * (layer * 0.618 % 1)
                    - 0.2 * (1 - lip)
                    - 0.22 * (1 - seam);
            return new Spot(
                    0.06 + rise * face + 0.09 * grit + 0.08 * rise * noise.smooth(u, v, 3, 2),
                    rise
                                    * (0.012
                                            + 0.005 * plate.chance()
                                            + 0.002 * (layer + lip - 11)
                                            + 0.002 * seam * (0.5 + flake.chance()))
                            + 0.0007 * grit);
        }
    },
    /** A white skin with short dark lenticels, strips that peel, and black scars. */
    PAPERY(0.65, 0x151311, 0x3d3833, 0x9a8672, 0xd3ccc0, 0xf4f2ec) {
        @Override
        Spot at(TileNoise noise, double u, double v) {
            double y = v + 0.006 * noise.smooth(u, v, 4, 5) + 0.0016 * noise.rough(u, v, 30, 20, 2);
            double grit = noise.rough(u, v, 60, 70, 2);
            TileNoise.Cell pore = noise.cell(u, y, 10, 46);
            double reach = 0.12 + 0.45 * pore.chance() * pore.chance();
            double lenticel = step(
                    1.1,
                    0.5,
                    square(pore.across() / reach) + square(pore.up() / (0.07 + 0.07 * pore.chance())) + 0.3 * grit);
            TileNoise.Cell knot = noise.cell(u, y, 3, 5);
            double size = 0.6 * Math.max(1e-3, knot.chance() - 0.3);
            double ragged = 0.55 * noise.rough(u, y, 9, 46, 3) + 0.3 * noise.rough(u, y, 50, 12, 2);
            double scar = step(
                    1,
                    0.86,
                    Math.abs(knot.across()) / size
                            + Math.abs(knot.up() + 0.35 * Math.abs(knot.across())) / (0.75 * size)
                            + ragged);
            double band = noise.rough(u, y, 2, 17, 4);
            double peel = step(0.4, 0.43, band);
            double streak = step(0.5, 0.6, noise.rough(u + 0.5, y, 4, 27, 4));
            double skin = 0.88
                    + 0.12 * noise.rough(u, y, 3, 7, 3)
                    + 0.06 * noise.rough(u, y, 6, 110, 2)
                    - 0.2 * peel
                    + 0.03 * grit;
            double cracks = noise.rough(u, v, 60, 14, 2);
            return new Spot(
                    mix(mix(skin, 0.3, Math.max(0.9 * lenticel, 0.85 * streak)), 0.12 + 0.2 * cracks, scar),
                    0.0009 * lenticel
                            - 0.0009 * peel
                            + 0.0005 * band
                            + scar * (0.0012 + 0.003 * cracks)
                            + 0.00012 * grit);
        }
    },
    /** The scars of fallen fronds, one above the other, with fine splits between them. */
    RINGED(0.9, 0x2b2219, 0x61513e, 0x8f8069, 0xb3a892) {
        @Override
        Spot at(TileNoise noise, double u, double v) {
            double rings = 8 * v + 0.3 * noise.smooth(u, v, 2, 4) + 0.06 * noise.rough(u, v, 14, 8, 3) + 8;
            double along = rings % 1;
            double top = step(0, 0.14, along) * (1 - 0.55 * along);
            double splits = step(
                    0.1, 0, noise.cell(u + (int) rings % 8 * 0.31, v, 46, 6).edge());
            double fibres = noise.rough(u, v, 80, 10, 3);
            return new Spot(
                    0.2
                            + 0.62 * step(0, 0.1, along) * (1 - 0.5 * along * along)
                            - 0.2 * splits
                            + 0.13 * fibres
                            + 0.1 * noise.rough(u, v, 3, 5, 3),
                    0.008 * (top - 0.45 * step(0.9, 1, along)) - 0.0012 * splits + 0.0007 * fibres);
        }
    },
    /** A grey skin with faint blotches and wrinkles. */
    SMOOTH(0.75, 0x4a443e, 0x7d766c, 0xa9a398) {
        @Override
        Spot at(TileNoise noise, double u, double v) {
            double wrinkles = 1 - 2 * Math.abs(noise.rough(u, v + 0.02 * noise.smooth(u, v, 3, 2), 3, 18, 3));
            double grit = noise.rough(u, v, 70, 70, 3);
            return new Spot(
                    0.55 + 0.3 * noise.rough(u, v, 4, 3, 5) - 0.08 * wrinkles + 0.12 * grit,
                    -0.0012 * wrinkles + 0.004 * noise.smooth(u, v, 5, 3) + 0.0003 * grit);
        }
    };

    /**
     * What the pattern is at one place.
     *
     * @param tone the place along its colours, from about 0 to 1
     * @param height in widths of the tile
     */
    record Spot(double tone, double height) {}

    private final double roughness;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Gradient colors;

    BarkPattern(double roughness, int... colors) {
        this.roughness = roughness;
        this.colors = Gradient.of(IntStream.of(colors).mapToObj(Color::new).toArray(Color[]::new));
    }

    abstract Spot at(TileNoise noise, double u, double v);

    Gradient colors() {
        return colors;
    }

    double roughness() {
        return roughness;
    }

    /** A rounded ridge at each whole number. */
    private static double cord(double across) {
        return step(0.42, 0.08, Math.abs(across - Math.rint(across)));
    }

    private static double square(double number) {
        return number * number;
    }
}
