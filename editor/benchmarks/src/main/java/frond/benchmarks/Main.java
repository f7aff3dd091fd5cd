package frond.benchmarks;

import frond.engine.message.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the suites that are named, or all. */
public final class Main {
    private Main() {}

    public static void main(String[] names) {
        // An open window would keep a failed run from ending.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace(System.out);
            System.exit(1);
        });
        Map<String, Runnable> suites = new LinkedHashMap<>();
        suites.put("plants", PlantBenchmark::report);
        suites.put("years", YearsBenchmark::report);
        suites.put("levels", LevelsBenchmark::report);
        suites.put("exchange", ExchangeBenchmark::report);
        suites.put("fields", FieldBenchmark::report);
        suites.put("scripts", ScriptBenchmark::report);
        suites.put("l-systems", LSystemBenchmark::report);
        suites.put("chaos", ChaosBenchmark::report);
        suites.put("flames", FlameBenchmark::report);
        suites.put("motion", MotionBenchmark::report);
        suites.put("editor", EditorBenchmark::report);
        suites.put("window", WindowBenchmark::report);
        for (String name : names.length == 0 ? suites.keySet() : List.of(names)) {
            System.out.println("== " + name);
            suites.getOrDefault(
                            name,
                            () -> System.out.println("There is no such suite." + Words.suggest(name, suites.keySet())))
                    .run();
        }
    }
}
