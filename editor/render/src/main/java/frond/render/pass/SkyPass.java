package frond.render.pass;

import frond.render.gl.Program;
import frond.render.gl.Programs;
import frond.render.gl.Target;

/** The backdrop: the sky's gradient, and a floor that takes shadows and hides nothing. */
public final class SkyPass {
    private final Program program;

    public SkyPass(Programs programs) {
        program = programs.link("screen.vert", "sky.frag");
    }

    public static double costPerPixel(Stage stage) {
        return stage.hasFloor() ? 0.25 : 0.05;
    }

    public void add(Job job, Stage stage, Target shadows, Target lit) {
        job.addBands(lit, costPerPixel(stage), (firstRow, rows) -> {
            lit.clear();
            stage.use(program)
                    .set("shadowMap", shadows.depth())
                    .set("toRay", stage.shot().lens().toRay())
                    .set("hasFloor", stage.hasFloor())
                    .coverTarget();
        });
    }
}
