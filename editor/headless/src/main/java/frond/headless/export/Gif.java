package frond.headless.export;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.io.Exporter;
import java.io.IOException;
import java.util.List;

@Info(
        id = "gif",
        title = "GIF",
        category = "",
        holdsTimeline = true,
        doc = "The timeline as a looping picture. It needs ffmpeg.")
record Gif(
        @In(value = "0", min = 0, max = 100, softMax = 1, doc = PassOptions.SHUTTER)
        double shutter,

        @In(value = "0", min = 0, max = PassOptions.MOST_PASSES, softMax = 64, doc = PassOptions.PASSES)
        int passes)
        implements Exporter {
    /** Delays are in hundredths of a second, and browsers play a delay of 1 as 10. */
    private static final int MOST_FPS = 50;

    /** One palette for all frames keeps the colours from flickering. Until it is computed, the frames are buffered on disk, not in memory. */
    @Override
    public void export(Request request, Context context) throws IOException {
        boolean tooFast = request.fps() > MOST_FPS;
        if (tooFast) {
            request.report(
                    "Players show at most " + MOST_FPS + " frames a second of this format, so some are left out.");
        }
        Ffmpeg.encode(
                request,
                request.width(),
                request.height(),
                shutter,
                passes,
                context,
                List.of(
                        (tooFast ? "-vf fps=" + MOST_FPS + " " : "") + "-c:v ffv1 frames.nut",
                        "-i frames.nut -vf palettegen palette.png",
                        "-i frames.nut -i palette.png -lavfi paletteuse=dither=bayer -loop 0 -f gif film"));
    }
}
