package frond.app.export;

import frond.api.In;
import frond.api.Info;
import java.util.List;

/** A file that holds the timeline, as the steps by which {@link Ffmpeg} makes it. */
sealed interface Film extends Format {
    /** The arguments of each run of ffmpeg. The first reads the frames, and the last writes the file {@code film}. */
    List<String> passes();

    @Info(id = "mp4", title = "MP4", category = "", doc = "The timeline as an H.264 film. It needs ffmpeg.")
    record Mp4(
            @In(value = "18", min = 1, max = 51, doc = "Lower is finer, and makes a larger file.")
            int crf) implements Film {
        @Override
        public List<String> passes() {
            return List.of("-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709"
                    + " -color_trc iec61966-2-1 -c:v libx264 -crf " + crf + " -movflags +faststart -f mp4 film");
        }

        @Override
        public int side(int pixels) {
            return pixels + pixels % 2;
        }
    }

    @Info(id = "gif", title = "GIF", category = "", doc = "The timeline as a looping picture. It needs ffmpeg.")
    record Gif() implements Film {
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
