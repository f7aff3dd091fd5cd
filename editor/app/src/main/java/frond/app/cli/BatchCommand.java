package frond.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.engine.catalog.Catalog;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import frond.headless.Frond;
import frond.headless.export.Export;
import frond.headless.install.Installation;
import frond.render.image.Drivers;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "batch",
        description =
                "Read one command a line, as a JSON array of its arguments, and answer each with a line of JSON. Plugins, GL and the cache last.")
@SuppressWarnings("NullAway.Init")
final class BatchCommand implements Callable<Integer> {
    @ParentCommand
    FrondCommand frond;

    volatile Optional<Export> latestExport = Optional.empty();
    private Optional<Frond> kept = Optional.empty();
    private int keptThreads;

    /** The status is 0 if every command succeeded, and otherwise 1. */
    @Override
    public Integer call() throws IOException {
        Drivers.doWithoutDisplay();
        // What a plugin prints must not come between the answers.
        System.setOut(System.err);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> latestExport.ifPresent(Export::stop)));
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        ObjectWriter writer = new ObjectMapper().writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);
        boolean failed = false;
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.isBlank()) {
                    ObjectNode answer = answer(line);
                    failed |= answer.get("status").asInt() != 0;
                    frond.terminal.out().println(writer.writeValueAsString(answer));
                }
            }
        } finally {
            kept.ifPresent(Frond::close);
        }
        return failed ? 1 : 0;
    }

    private ObjectNode answer(String line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(out, true), new PrintWriter(err, true), false);
        Installation installation = frond.installation();
        int status;
        try {
            status = FrondCommand.run(installation, terminal, Optional.of(this), arguments(line));
        } catch (BadInputException e) {
            terminal.complain(e.getMessage());
            status = 2;
        }
        return Json.NODES
                .objectNode()
                .put("status", status)
                .put("out", out.toString())
                .put("err", err.toString());
    }

    private static String[] arguments(String line) {
        JsonNode json = Json.parse(line.getBytes(UTF_8));
        if (!json.isArray() || !json.valueStream().allMatch(word -> word.isTextual() || word.isNumber())) {
            throw new BadInputException(
                    "A line must be a JSON array of arguments, such as [\"inspect\", \"example:oak\"].");
        }
        return json.valueStream().map(JsonNode::asText).toArray(String[]::new);
    }

    /** The same Frond as before, unless the plugins or the number of threads have changed. */
    @SuppressWarnings("ReferenceEquality")
    Frond frondFor(Catalog catalog, int threads) {
        if (kept.isEmpty() || kept.get().catalog() != catalog || keptThreads != threads) {
            kept.ifPresent(Frond::close);
            kept = Optional.of(frond.watched(catalog, threads));
            keptThreads = threads;
        }
        return kept.get();
    }
}
