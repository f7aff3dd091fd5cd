package frond.formats;

import frond.api.Context;
import frond.api.image.Image;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Turns a decoder's pixels into an {@link Image}. */
final class Texels {
    private Texels() {}

    /**
     * Java takes grey for linear light, and would lighten it. So all but a palette is read as the file has it.
     *
     * @param orientation EXIF's number from 1 to 8, which says how to turn and mirror the picture
     * @param exponent takes the file's numbers to linear light, from which they go to sRGB. Without one, they are only scaled to 8 bits, and finer greys are kept too.
     */
    static Image of(BufferedImage picture, int orientation, OptionalDouble exponent, Context context) {
        boolean transposed = orientation > 4;
        boolean fromRight = List.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = List.of(3, 4, 6, 7).contains(orientation);
        int width = picture.getWidth();
        int height = picture.getHeight();
        IntBinaryOperator column =
                (across, down) -> fromRight ? width - 1 - (transposed ? down : across) : transposed ? down : across;
        IntBinaryOperator row =
                (across, down) -> fromBottom ? height - 1 - (transposed ? across : down) : transposed ? across : down;
        ColorModel model = picture.getColorModel();
        boolean indexed = model instanceof IndexColorModel;
        int colors = model.getNumColorComponents();
        int[][] bytes = IntStream.range(0, model.getNumComponents())
                .mapToObj(band ->
                        toBytes(model.getComponentSize(band), band < colors ? exponent : OptionalDouble.empty()))
                .toArray(int[][]::new);
        WritableRaster raster = picture.getRaster();
        Image image = Image.builder(transposed ? height : width, transposed ? width : height, context)
                .fill((across, down) -> {
                    int x = column.applyAsInt(across, down);
                    int y = row.applyAsInt(across, down);
                    int entry = indexed ? picture.getRGB(x, y) : -1;
                    int texel =
                            model.hasAlpha() && !indexed ? bytes[colors][raster.getSample(x, y, colors)] : entry >>> 24;
                    for (int channel = 0; channel < 3; channel++) {
                        int band = channel % colors;
                        texel = texel << 8
                                | bytes[band][
                                        indexed ? entry >> (16 - 8 * channel) & 0xff : raster.getSample(x, y, band)];
                    }
                    return texel;
                })
                .build();
        int bits = model.getComponentSize(0);
        return bits <= 8 || exponent.isPresent()
                ? image
                : image.withGreys(
                        (across, down) -> {
                            double sum = 0;
                            for (int band = 0; band < colors; band++) {
                                sum += raster.getSample(
                                        column.applyAsInt(across, down), row.applyAsInt(across, down), band);
                            }
                            return sum / colors / ((1 << bits) - 1);
                        },
                        context);
    }

    /** An image whose numbers are in the colour space of a profile, in sRGB. */
    static Image converted(Image data, ICC_Profile profile, Context context) {
        int width = data.width();
        ColorConvertOp conversion =
                new ColorConvertOp(new ICC_Profile[] {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null);
        WritableRaster from = WritableRaster.createInterleavedRaster(
                DataBuffer.TYPE_BYTE, width, 1, profile.getNumComponents(), null);
        WritableRaster to = WritableRaster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, 1, 3, null);
        Image.Builder converted = Image.builder(width, data.height(), context);
        for (int y = 0; y < data.height(); y++) {
            context.checkpoint();
            for (int x = 0; x < width; x++) {
                for (int band = 0; band < from.getNumBands(); band++) {
                    from.setSample(x, 0, band, data.texel(x, y) >> (16 - 8 * band) & 0xff);
                }
            }
            conversion.filter(from, to);
            for (int x = 0; x < width; x++) {
                converted.set(
                        x,
                        y,
                        (data.texel(x, y) & 0xff000000)
                                | to.getSample(x, 0, 0) << 16
                                | to.getSample(x, 0, 1) << 8
                                | to.getSample(x, 0, 2));
            }
        }
        return converted.build();
    }

    /** The byte for each value of a sample of so many bits. */
    private static int[] toBytes(int bits, OptionalDouble exponent) {
        int full = (1 << bits) - 1;
        return IntStream.rangeClosed(0, full)
                .map(sample -> exponent.isEmpty()
                        ? (255 * sample + full / 2) / full
                        : Color.ofLinear(Vec3.Z.times(StrictMath.pow(sample / (double) full, exponent.getAsDouble())))
                                .rgb())
                .toArray();
    }
}
