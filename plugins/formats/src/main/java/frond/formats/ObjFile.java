package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The vertices and faces that an OBJ file holds. It warns of each kind of thing that it leaves out. */
final class ObjFile {
    /** A statement is copied a few times while it is cleaned, and one may be the whole file. */
    private static final long BYTES_PER_FILE_BYTE = 4;

    private static final long BYTES_PER_NUMBER = 24;
    /** With its share of the triangles, and of the table that finds equal corners. */
    private static final long BYTES_PER_CORNER = 128;

    private static final int NONE = -1;
    /** Windows prints what is no number as {@code 1.#QNAN} or {@code -1.#IND}, and that hash starts no comment. */
    private static final Pattern STRAY_OR_COMMENT =
            Pattern.compile("(?s)[\\x00\\x1A\\uFEFF]|^\\uFFFD++|#(?!(?<=1\\.#)[QSI]).*");

    private static final Pattern NOT_A_NUMBER = Pattern.compile("(?i)[-+]?(nan|inf|1\\.#).*");
    /** ZBrush writes a mask, red, green and blue for each vertex in turn. */
    private static final Pattern POLYPAINT = Pattern.compile("#MRGB ((?:\\p{XDigit}{8})++)\\s*");

    private static final Pattern NO_MATERIAL = Pattern.compile("(?i)(none|\\(null\\)|default.*)?");
    /** Statements that change nothing in a mesh, or that only describe a curve or surface. */
    private static final Pattern IGNORED = Pattern.compile("o|g|s|mg|usemap|maplib|bevel|lod|c_interp|d_interp"
            + "|vp|cstype|deg|bmat|step|parm|trim|hole|scrv|sp|end|con|ctech|stech");

    /** One corner of a face, as places in the file's three lists; -1 for what it lacks. */
    record Corner(int position, int uv, int normal) {}

    /** A face, with the name of its material. */
    record Face(int line, String material, List<Corner> corners) {}

    private final Path file;
    private final Context context;
    private final List<Vec3> positions = new ArrayList<>();
    private final List<Vec3> uvs = new ArrayList<>();
    private final List<Vec3> normals = new ArrayList<>();
    private final List<Face> faces = new ArrayList<>();
    private final VertexColors colors = new VertexColors();
    private final StringBuilder polypaint = new StringBuilder();
    private final Set<String> libraries = new LinkedHashSet<>();
    private String material = "";
    /** With the line on which each is first met. */
    private final Map<String, Integer> leftOut = new LinkedHashMap<>();

    private int line;

    private ObjFile(Path file, Context context) {
        this.file = file;
        this.context = context;
    }

    static ObjFile read(Path file, Context context) throws IOException {
        context.reserve(BYTES_PER_FILE_BYTE * Files.size(file));
        ObjFile obj = new ObjFile(file, context);
        try (LineNumberReader lines = new LineNumberReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            obj.readStatements(lines);
        }
        obj.paint();
        obj.faces.replaceAll(obj::checked);
        obj.leftOut.forEach((what, first) ->
                context.warn("Left out of " + file.getFileName() + ", first on line " + first + ": " + what + "."));
        return obj;
    }

    List<Face> faces() {
        return faces;
    }

    int positionCount() {
        return positions.size();
    }

    /** What follows each {@code mtllib}. */
    List<String> libraries() {
        return List.copyOf(libraries);
    }

    /** Whether this is what a program writes for a face that has no material. */
    static boolean isNoMaterial(String name) {
        return NO_MATERIAL.matcher(name).matches();
    }

    VertexColors colors() {
        return colors;
    }

    Vec3 position(Corner corner) {
        return positions.get(corner.position());
    }

    Vec3 uv(Corner corner) {
        return corner.uv() == NONE ? Vec3.ZERO : uvs.get(corner.uv());
    }

    /** Zero if the file gives no usable one. */
    Vec3 normal(Corner corner) {
        return corner.normal() == NONE ? Vec3.ZERO : normals.get(corner.normal());
    }

    private void readStatements(LineNumberReader lines) throws IOException {
        StringBuilder statement = new StringBuilder();
        for (String text = lines.readLine(); text != null; text = lines.readLine()) {
            context.checkpoint();
            line = statement.isEmpty() ? lines.getLineNumber() : line;
            Matcher paint = POLYPAINT.matcher(text);
            if (paint.matches()) {
                polypaint.append(paint.group(1));
            }
            String clean = STRAY_OR_COMMENT.matcher(text).replaceAll("").strip();
            if (clean.endsWith("\\")) {
                statement.append(clean, 0, clean.length() - 1).append(' ');
            } else {
                take(statement.append(clean).toString());
                statement.setLength(0);
            }
        }
        take(statement.toString());
    }

    private void take(String statement) {
        StringTokenizer words = new StringTokenizer(statement, " \t\f\u00A0");
        if (!words.hasMoreTokens()) {
            return;
        }
        String keyword = words.nextToken().toLowerCase(Locale.ROOT);
        try {
            switch (keyword) {
                case "v" -> addVertex(numbers(words), statement);
                case "vt" -> uvs.add(finiteOrZero(vector(numbers(words), 0)));
                case "vn" -> normals.add(finiteOrZero(vector(numbers(words), 0)));
                case "f" -> addFace(words);
                case "usemtl" ->
                    material = statement.strip().substring(keyword.length()).strip();
                case "mtllib" ->
                    libraries.add(statement.strip().substring(keyword.length()).strip());
                case "l", "p" -> leaveOut("lines and points, which have no surface");
                case "curv", "curv2", "surf" -> leaveOut("curves and surfaces, which must be exported as polygons");
                default -> {
                    if (!IGNORED.matcher(keyword).matches()) {
                        leaveOut("text that is not understood");
                    }
                }
            }
        } catch (NumberFormatException e) {
            throw notObj(statement);
        }
    }

    /** After the place may come a weight, which only curves use, or a colour with or without its opacity. */
    private void addVertex(double[] numbers, String statement) {
        if (numbers.length < 3 || numbers.length == 5 || numbers.length > 7) {
            throw notObj(statement);
        }
        if (numbers.length >= 6) {
            colors.set(positions.size(), vector(numbers, 3));
        }
        if (numbers.length == 7 && numbers[6] != 1 && numbers[6] != 255) {
            leaveOut("a vertex's seventh number, which is taken as the opacity of its colour");
        }
        positions.add(vector(numbers, 0));
    }

    private void addFace(StringTokenizer words) {
        context.reserve(BYTES_PER_CORNER * words.countTokens());
        List<Corner> corners = new ArrayList<>();
        while (words.hasMoreTokens()) {
            String[] parts = words.nextToken().split("/", 3);
            int position = index(parts, 0, positions);
            if (position < 0) {
                throw noVertex(parts[0]);
            }
            corners.add(new Corner(position, index(parts, 1, uvs), index(parts, 2, normals)));
        }
        if (corners.size() < 3) {
            leaveOut("faces with fewer than three corners");
        } else {
            faces.add(new Face(line, material, corners));
        }
    }

    private void paint() {
        if (polypaint.length() == 8L * positions.size() && colors.isEmpty()) {
            for (int vertex = 0; vertex < positions.size(); vertex++) {
                int rgb = HexFormat.fromHexDigits(polypaint, 8 * vertex + 2, 8 * vertex + 8);
                colors.set(vertex, new Vec3(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff).times(1 / 255.0));
            }
        } else if (!polypaint.isEmpty() && colors.isEmpty()) {
            context.warn(
                    "The polypaint of " + file.getFileName() + " is left out, since it does not fit its vertices.");
        }
    }

    /** Faces are checked last, since one may name a vertex that comes after it. */
    private Face checked(Face face) {
        line = face.line();
        face.corners().replaceAll(corner -> {
            if (corner.position() >= positions.size()) {
                throw noVertex(Integer.toString(corner.position() + 1));
            }
            if (!position(corner).isFinite()) {
                throw error("names vertex " + (corner.position() + 1) + ", which has no place.");
            }
            if (corner.uv() >= uvs.size()) {
                leaveOut("texture coordinates that faces name but the file lacks");
            }
            boolean hasNormal =
                    corner.normal() < normals.size() && normal(corner).length() > 0;
            return new Corner(
                    corner.position(),
                    corner.uv() < uvs.size() ? corner.uv() : NONE,
                    hasNormal ? corner.normal() : NONE);
        });
        return face;
    }

    private double[] numbers(StringTokenizer words) {
        int count = words.countTokens();
        context.reserve(BYTES_PER_NUMBER * (count + 2));
        double[] numbers = new double[count];
        for (int place = 0; place < count; place++) {
            String word = words.nextToken();
            numbers[place] = NOT_A_NUMBER.matcher(word).matches() ? Double.NaN : Float.parseFloat(word);
        }
        return numbers;
    }

    /** The file counts from 1, or backward from the last so far. */
    private static int index(String[] parts, int part, List<Vec3> list) {
        int number = part < parts.length && !parts[part].isEmpty() ? Integer.parseInt(parts[part]) : 0;
        return Math.max(NONE, number < 0 ? list.size() + number : number - 1);
    }

    private static Vec3 vector(double[] numbers, int first) {
        double[] three = Arrays.copyOfRange(numbers, first, first + 3);
        return new Vec3(three[0], three[1], three[2]);
    }

    private static Vec3 finiteOrZero(Vec3 vector) {
        return vector.isFinite() ? vector : Vec3.ZERO;
    }

    private void leaveOut(String what) {
        leftOut.putIfAbsent(what, line);
    }

    private NodeException notObj(String statement) {
        return error("is not OBJ: \"" + statement.substring(0, Math.min(60, statement.length())) + "\"."
                + (statement.contains(",") ? " Its numbers need decimal points, not commas." : ""));
    }

    private NodeException noVertex(String number) {
        return error("names vertex " + number + ", but there are " + positions.size() + ".");
    }

    private NodeException error(String message) {
        return new NodeException("file", file.getFileName() + ", line " + line + ", " + message);
    }
}
