import frond.api.Value;
import frond.api.value.Moment;
import frond.headless.install.Installation;
import frond.engine.file.GraphFiles;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/**
 * Prints the median milliseconds that the oak takes, and the bytes of all its nodes' results. It is compiled against the
 * distribution that it is given, so it uses only what both the release and the present code have.
 */
class Oak {
    public static void main(String[] arguments) {
        var catalog = new Installation(Path.of(arguments[0]), () -> Path.of("no-home"), arguments[2]).catalog();
        var graph = new GraphFiles(catalog).open(arguments[1], Optional.empty()).document().graph();
        var plan = new Planner(catalog, Path.of("")).plan(graph);
        double[] times = new double[201];
        long bytes = 0;
        for (int round = -100; round < times.length; round++) {
            long start = System.nanoTime();
            bytes = 0;
            try (var evaluator = new Evaluator(1);
                    var run = evaluator.start(new Moment(0, 1))) {
                for (var node : plan.all()) {
                    bytes += ((Value) run.outcome(node.path(), node.result()).join().values().get(0)).bytes();
                }
            }
            times[Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(times);
        System.out.println(times[times.length / 2] + " " + bytes);
    }
}
