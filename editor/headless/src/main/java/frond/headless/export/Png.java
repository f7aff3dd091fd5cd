package frond.headless.export;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.PngjOutputException;
import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.image.Pixels;
import frond.api.io.Exporter;
import frond.engine.file.PngGraph;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.Deflater;

@Info(id = "png", title = "PNG", category = "", doc = "The picture as the preview shows it.")
public record Png(
        @In(value = "96", min = 1, max = 100_000, label = "DPI", doc = "Pixels an inch, which sets the size in print.")
        double dpi,

        @In(value = "false", doc = "Leaves out the sky, the floor, the haze and the background.")
        boolean transparent,

        @In(
                value = "8",
                among = {8, 16},
                doc = "Bits a channel.")
        int bits,

        @In(
                value = "false",
                doc =
                        "Puts the graph into the picture, so that it opens in Frond. Whoever gets the picture gets your work.")
        boolean graph,

        @In(value = "0", min = 0, max = 100, softMax = 1, doc = PassOptions.SHUTTER)
        double shutter,

        @In(value = "0", min = 0, max = PassOptions.MOST_PASSES, softMax = 64, doc = PassOptions.PASSES)
        int passes)
        implements Exporter {
    @Override
    public void export(Request request, Context context) throws IOException {
        OutputStream stream = request.open();
        Pixels image = request.pixels(
                request.width(),
                request.height(),
                transparent ? Pixels.Finish.CUT_OUT : Pixels.Finish.DISPLAY,
                shutter,
                passes);
        int channels = transparent ? 4 : 3;
        int full = (1 << bits) - 1;
        try {
            PngWriter png = new PngWriter(stream, new ImageInfo(image.width(), image.height(), bits, transparent));
            // The library's defaults take over ten times as long, for a file that is about 4% smaller.
            png.setFilterType(FilterType.FILTER_SUB);
            png.setCompLevel(3);
            png.getPixelsWriter().setDeflaterStrategy(Deflater.DEFAULT_STRATEGY);
            png.getMetadata().setDpi(dpi);
            if (graph) {
                // Before the pixels, since some programs keep no text that comes after them.

                png.getMetadata()
                        .setText(PngGraph.KEYWORD, request.graph(), false, false)
                        .setPriority(true);
            }
            int[] samples = new int[channels * image.width()];
            for (int row = 0; row < image.height(); row++) {
                float[] rgba = image.row(row);
                for (int x = 0; x < image.width(); x++) {
                    float alpha = rgba[4 * x + 3];
                    for (int channel = 0; channel < channels; channel++) {
                        // PNG stores straight alpha, not premultiplied alpha.
                        float value = rgba[4 * x + channel] / (channel < 3 && alpha > 0 ? alpha : 1);
                        samples[channels * x + channel] = Math.min(full, Math.round(full * value));
                    }
                }
                png.writeRowInt(samples);
            }
            png.end();
        } catch (PngjOutputException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }
}
