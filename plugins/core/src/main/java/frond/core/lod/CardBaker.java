package frond.core.lod;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.image.Image;
import frond.api.image.Raster;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paints cards into one atlas of colours and one of normals, and makes their mesh. */
final class CardBaker {
    /** A large card is drawn in bands of about this many texels, to bound the memory and to let threads share it. */
    private static final int BAND_TEXELS = 1 << 17;

    private static final int RANKS = 64;

    /** How finely cards are painted. The lowest bits of a colour are noise, and dropping them makes the images about half as large in a file. */
    enum Quality {
        /** For one card that is seen from close by. */
        FINE(2, 0xfcfcfc),
        /** For the many cards of a crown, on which a leaf has only a few texels. */
        COARSE(1, 0xf8fcf8);

        /** Along each side of a texel. */
        final int samples;

        final int colorBits;

        Quality(int samples, int colorBits) {
            this.samples = samples;
            this.colorBits = colorBits;
        }
    }

    private static final int NORMAL_BITS = 0xfff0f0f0;

    private static final double DARKEST = 0.5;

    private record Band(CardPlane card, Atlas.Slot slot, int firstRow, int rows) {}

    private final List<CardPlane> cards;
    private final Context context;
    private final double shadeDepth;
    private final Quality quality;
    private final Atlas atlas;
    private final Image.Builder colors;
    private final Image.Builder normals;

    /** Takes how deep within a card's contents something gets the darkest shade. */
    CardBaker(List<CardPlane> cards, int pixels, double shadeDepth, Quality quality, Context context) {
        this.quality = quality;
        this.shadeDepth = shadeDepth;
        this.cards = cards;
        this.context = context;
        atlas = new Atlas(cards, pixels);
        colors = Image.builder(atlas.width, atlas.height, context);
        normals = Image.builder(atlas.width, atlas.height, context).fill((x, y) -> Surface.texelOf(Vec3.Z));
    }

    /**
     * Gives the cards, in a material that is like the one given but for its images.
     *
     * @param anchor the place about which each flutters
     * @param progress hears what share of them is done
     */
    Mesh bake(Material like, Function<CardPlane, Vec3> anchor, DoubleConsumer progress) {
        List<Band> bands = IntStream.range(0, cards.size())
                .boxed()
                .flatMap(card -> bands(cards.get(card), atlas.slots.get(card)))
                .toList();
        AtomicInteger done = new AtomicInteger();
        context.parallel(bands.size(), band -> {
            paint(bands.get(band));
            progress.accept(done.incrementAndGet() / (double) bands.size());
        });
        Surface surface =
                like.surface().with(Surface.Layer.COLOR, colors.build()).with(Surface.Layer.NORMALS, normals.build());
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, like.with(surface), context);
        for (int card = 0; card < cards.size(); card++) {
            add(mesh, cards.get(card), atlas.slots.get(card));
            mesh.anchor(anchor.apply(cards.get(card)), 0);
        }
        return withStoredAttributes(mesh.build());
    }

    /** Each corner of a card takes the stored attributes of the nearest piece on that card. */
    private Mesh withStoredAttributes(Mesh mesh) {
        Attributes.Builder inherited = Attributes.builder(context);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            context.checkpoint();
            Vec3 corner = mesh.position(vertex);
            inherited.add(
                    cards.get(vertex / 4).pieces().stream()
                            .filter(piece -> piece.shell().hasStoredAttributes())
                            .min(Comparator.comparingDouble(
                                    piece -> piece.middle().minus(corner).length()))
                            .map(piece ->
                                    piece.shell().storedAt(piece.shell().shells().vertices[piece.from()], context))
                            .orElse(Attributes.none(1)),
                    0);
        }
        return mesh.withAttributes(inherited.build());
    }

    private static Stream<Band> bands(CardPlane card, Atlas.Slot slot) {
        int rows = Math.max(1, BAND_TEXELS / slot.width());
        return IntStream.iterate(0, row -> row < slot.height(), row -> row + rows)
                .mapToObj(row -> new Band(card, slot, row, Math.min(rows, slot.height() - row)));
    }

    /** From a card's texels, with the padding, to the scene. */
    private Transform toScene(CardPlane card) {
        Vec3 corner = card.extent().min().along(new Vec3(1, 1, 0), -Atlas.PADDING / scale(card));
        return Transform.of(
                card.middle().plus(card.turn().apply(new Vec3(corner.x(), corner.y(), 0))),
                card.turn(),
                Vec3.ONE.times(1 / scale(card)));
    }

    private double scale(CardPlane card) {
        return atlas.scale * card.zoom();
    }

    private void paint(Band band) {
        Transform toBand = Transform.of(Vec3.Y.times(-band.firstRow()), Rotation.NONE, Vec3.ONE)
                .times(toScene(band.card()).inverse());
        int width = band.slot().width();
        // Its memory is free again at once, and is bounded by the band's size.
        Raster raster = new Raster(width, band.rows(), quality.samples, toBand, Optional.empty(), new PlainContext());
        double halfHeight = band.rows() / 2.0;
        for (Piece piece : band.card().pieces()) {
            if (Math.abs(toBand.apply(piece.middle()).y() - halfHeight)
                    <= halfHeight + scale(band.card()) * piece.shell().size()) {
                context.checkpoint();
                piece.drawOn(raster);
            }
        }
        int[] ranks = ranks(raster, width, band.rows());
        int least = leastSolid(ranks);
        for (int texel = 0; texel < ranks.length; texel++) {
            if (ranks[texel] > 0) {
                int x = texel % width;
                int y = texel / width;
                int row = atlas.height - 1 - band.slot().y() - band.firstRow() - y;
                int alpha = (int) (255 * raster.coverage(x, y));
                colors.set(
                        band.slot().x() + x,
                        row,
                        (ranks[texel] >= least ? Math.max(191, alpha) : 63) << 24
                                | (raster.color(x, y)
                                                .mix(Color.BLACK, shade(band, x, y, raster.depth(x, y)))
                                                .rgb()
                                        & quality.colorBits)
                                | (((~quality.colorBits & 0xffffff) + 0x010101) >> 1));
                normals.set(band.slot().x() + x, row, (Surface.texelOf(raster.normal(x, y)) & NORMAL_BITS) | 0x080808);
            }
        }
    }

    /** A card casts no shadow on itself, so what lies deep in the oval around its contents is painted darker. */
    private double shade(Band band, int x, int y, double depth) {
        double across = 2.0 * x / band.slot().width() - 1;
        double up = 2.0 * (band.firstRow() + y) / band.slot().height() - 1;
        Bounds extent = band.card().extent();
        double front =
                extent.center().z() + extent.size().z() / 2 * Math.sqrt(Math.max(0, 1 - across * across - up * up));
        return DARKEST * Math.max(0, Math.min(1, (front - depth / scale(band.card())) / shadeDepth));
    }

    /** Each texel's coverage in a number of steps, with a little chance that breaks ties. */
    private static int[] ranks(Raster raster, int width, int height) {
        int[] ranks = new int[width * height];
        for (int texel = 0; texel < ranks.length; texel++) {
            int covered = (int) (RANKS * raster.coverage(texel % width, texel / width));
            ranks[texel] = covered == 0 || covered == RANKS ? covered : covered + ((texel * 0x9e3779b9) >>> 28) - 8;
        }
        return ranks;
    }

    /** A texel is solid or a hole. As many are solid as keeps the whole coverage, or needles and twigs would vanish. */
    private static int leastSolid(int[] ranks) {
        int[] counts = new int[RANKS + 1];
        double wanted = 0;
        for (int rank : ranks) {
            counts[rank]++;
            wanted += rank / (double) RANKS;
        }
        int least = RANKS;
        for (wanted -= counts[RANKS]; least > 1 && wanted > counts[least - 1] / 2.0; least--) {
            wanted -= counts[least - 1];
        }
        return least;
    }

    private void add(Mesh.Builder mesh, CardPlane card, Atlas.Slot slot) {
        Transform toScene = toScene(card);
        int last = 0;
        for (int corner = 0; corner < 4; corner++) {
            double x = corner % 2 == 0 ? Atlas.PADDING / 2.0 : slot.width() - Atlas.PADDING / 2.0;
            double y = corner < 2 ? Atlas.PADDING / 2.0 : slot.height() - Atlas.PADDING / 2.0;
            last = mesh.vertex(
                    toScene.apply(new Vec3(x, y, 0)),
                    card.turn().apply(Vec3.Z),
                    (slot.x() + x) / atlas.width,
                    (slot.y() + y) / atlas.height,
                    Color.WHITE);
        }
        mesh.triangle(last - 3, last - 2, last);
        mesh.triangle(last - 3, last, last - 1);
    }

    /** A sheet with the mean of some pieces' materials, by their area. It bends as the one that bends most. */
    static Material materialOf(String name, List<Piece> pieces) {
        Map<Mesh, Double> areas = new LinkedHashMap<>();
        pieces.forEach(piece -> areas.merge(piece.shell().mesh(), piece.area(), Double::sum));
        double total = areas.values().stream().mapToDouble(Double::doubleValue).sum();
        ToDoubleFunction<ToDoubleFunction<Material>> mean = of -> areas.entrySet().stream()
                        .mapToDouble(each -> of.applyAsDouble(each.getKey().material()) * each.getValue())
                        .sum()
                / Math.max(Double.MIN_NORMAL, total);
        return Material.LEAF
                .withName(name)
                .with(Surface.PLAIN.withTranslucency(Math.min(
                        1,
                        1.5
                                * mean.applyAsDouble(material ->
                                        material.twoSided() ? material.surface().translucency() : 0))))
                .withSurface(
                        Math.min(1, mean.applyAsDouble(Material::roughness)),
                        mean.applyAsDouble(material -> material.twoSided() ? material.noise() : 0))
                .withWind(
                        areas.keySet().stream()
                                .mapToDouble(mesh -> mesh.material().bend())
                                .max()
                                .orElse(0),
                        mean.applyAsDouble(Material::flutter));
    }
}
