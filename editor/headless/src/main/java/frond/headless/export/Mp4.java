package frond.headless.export;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.io.Exporter;
import java.io.IOException;
import java.util.List;

@Info(
        id = "mp4",
        title = "MP4",
        category = "",
        holdsTimeline = true,
        doc = "The timeline as an H.264 film. It needs ffmpeg.")
record Mp4(
        @In(value = "18", min = 1, max = 51, label = "CRF", doc = "Lower is finer, and makes a larger file.")
        int crf,

        @In(value = "0", min = 0, max = 100, softMax = 1, doc = PassOptions.SHUTTER)
        double shutter,

        @In(value = "0", min = 0, max = PassOptions.MOST_PASSES, softMax = 64, doc = PassOptions.PASSES)
        int passes)
        implements Exporter {
    @Override
    public void export(Request request, Context context) throws IOException {
        int width = request.width() + request.width() % 2;
        int height = request.height() + request.height() % 2;
        if (width != request.width() || height != request.height()) {
            request.report("Players need even sides, so the film is " + width + "x" + height + ".");
        }
        // From version 7.1, ffmpeg takes the colour tags from the frames, and so from setparams.
        Ffmpeg.encode(
                request,
                width,
                height,
                shutter,
                passes,
                context,
                List.of(
                        "-vf scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
                                + " -c:v libx264 -crf " + crf + " -movflags +faststart -f mp4 film"));
    }
}
