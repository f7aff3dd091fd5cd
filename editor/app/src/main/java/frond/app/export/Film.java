package frond.app.export;

import frond.api.In;
import frond.api.Info;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A file that holds the timeline, as the steps by which {@link Ffmpeg} makes it. */
interface Film extends Format {
    /** The arguments of each run of ffmpeg. The first reads the frames, and the last writes the file {@code film}. */
    List<String> passes();

    /** The most frames a second that players show. */
    default int mostFps() {
        return ExportSettings.MOST_FPS;
    }

    @Override
    default void write(OutputFile file) throws IOException {
        ExportSettings settings = file.settings();
        int width = side(settings.width());
        int height = side(settings.height());
        if (width != settings.width() || height != settings.height()) {
            file.reports().accept("Players need even sides, so the film is " + width + "x" + height + ".");
        }
        if (settings.fps() > mostFps()) {
            file.reports()
                    .accept("Players show at most " + mostFps()
                            + " frames a second of this format, so some are left out.");
        }
        OutputStream stream = file.open();
        try (Ffmpeg ffmpeg = new Ffmpeg(this, width, height, settings.fps())) {
            file.shots().forEach((shot, context) -> ffmpeg.add(file.renderer().draw(shot, context), context));
            ffmpeg.finish(stream, file.context());
        }
    }

    @Info(id = "mp4", title = "MP4", category = "", doc = "The timeline as an H.264 film. It needs ffmpeg.")
    record Mp4(
            @In(value = "18", min = 1, max = 51, label = "CRF", doc = "Lower is finer, and makes a larger file.")
            int crf)
            implements Film {
        @Override
        public List<String> passes() {
            // From version 7.1, ffmpeg takes the colour tags from the frames, and so from setparams.
            return List.of(
                    "-vf scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
                            + " -c:v libx264 -crf " + crf + " -movflags +faststart -f mp4 film");
        }

        @Override
        public int side(int pixels) {
            return pixels + pixels % 2;
        }
    }

    @Info(id = "gif", title = "GIF", category = "", doc = "The timeline as a looping picture. It needs ffmpeg.")
    record Gif() implements Film {
        /** Delays are in hundredths of a second, and browsers play a delay of 1 as 10. */
        @Override
        public int mostFps() {
            return 50;
        }

        /** One palette for all frames keeps the colours steady. The frames wait for it on disk, not in memory. */
        @Override
        public List<String> passes() {
            return List.of(
                    "-c:v ffv1 frames.nut",
                    "-i frames.nut -vf palettegen palette.png",
                    "-i frames.nut -i palette.png -lavfi paletteuse=dither=bayer -loop 0 -f gif film");
        }
    }
}
