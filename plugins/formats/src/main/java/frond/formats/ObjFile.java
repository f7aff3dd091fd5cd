package frond.formats;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.value.Vec3;
import java.io.IOException;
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
import java.util.stream.IntStream;

/** The vertices and faces that an OBJ file holds. It warns of each kind of thing that it leaves out. */
final class ObjFile {
    private static final int NONE = -1;
    /** Windows prints what is no number as {@code 1.#QNAN} or {@code -1.#IND}, and that hash starts no comment. */
    private static final Pattern COMMENT = Pattern.compile("(?s)#(?!(?<=1\\.#)[QSI]).*");

    private static final Pattern NOT_A_NUMBER = Pattern.compile("(?i)[-+]?(nan|inf|1\\.#).*");
    /** ZBrush writes a mask, red, green and blue for each vertex in turn. */
    private static final Pattern POLYPAINT = Pattern.compile("#MRGB ((?:\\p{XDigit}{8})++)\\s*");

    private static final Pattern NO_MATERIAL = Pattern.compile("(?i)(none|\\(null\\)|default.*)?");
    /** Statements that change nothing in a mesh, or that only describe a curve or surface. */
    private static final Pattern IGNORED = Pattern.compile("o|g|s|mg|usemap|maplib|bevel|lod|c_interp|d_interp"
            + "|vp|cstype|deg|bmat|step|parm|trim|hole|scrv|sp|end|con|ctech|stech");

    /** One corner of a face, as places in the file's three lists; -1 for what it lacks. */
    record Corner(int position, int uv, int normal) {}

    /** A face, with the name of its material. Its corners are those of the file from {@code first} up to {@code end}. */
    record Face(int line, String material, int first, int end) {}

    private final Path file;
    private final Context context;
    private final IntList positions;
    private final IntList uvs;
    private final IntList normals;

    /** The three numbers of each {@link Corner}. */
    private final IntList corners;

    /** For each face: its line, the number of its material, and the end of its corners. */
    private final IntList faces;

    private final List<String> materials = new ArrayList<>(List.of(""));
    private final VertexColors colors;
    private final StringBuilder polypaint = new StringBuilder();
    private final Set<String> libraries = new LinkedHashSet<>();

    /** With the line on which each is first met. */
    private final Map<String, Integer> leftOut = new LinkedHashMap<>();

    private int line;

    private ObjFile(Path file, Context context) {
        this.file = file;
        this.context = context;
        positions = new IntList(context);
        uvs = new IntList(context);
        normals = new IntList(context);
        corners = new IntList(context);
        faces = new IntList(context);
        colors = new VertexColors(context);
    }

    static ObjFile read(Path file, Context context) throws IOException {
        ObjFile obj = new ObjFile(file, context);
        try (ObjStatements statements = new ObjStatements(file, context)) {
            for (String statement = statements.next(); statement != null; statement = statements.next()) {
                obj.line = statements.line();
                obj.take(statement);
            }
        }
        if (obj.faceCount() == 0) {
            throw obj.isNamedObj()
                    ? new NodeException(
                            "file", file.getFileName() + " holds no faces. Export it as Wavefront OBJ, with polygons.")
                    : obj.otherFormat();
        }
        obj.paint();
        IntStream.range(0, obj.faceCount()).mapToObj(obj::face).forEach(obj::check);
        obj.leftOut.forEach((what, first) ->
                context.warn("Left out of " + file.getFileName() + ", first on line " + first + ": " + what + "."));
        return obj;
    }

    int faceCount() {
        return faces.size() / 3;
    }

    Face face(int index) {
        return new Face(
                faces.get(3 * index),
                materials.get(faces.get(3 * index + 1)),
                index == 0 ? 0 : faces.get(3 * index - 1),
                faces.get(3 * index + 2));
    }

    Corner corner(int index) {
        return new Corner(corners.get(3 * index), corners.get(3 * index + 1), corners.get(3 * index + 2));
    }

    int positionCount() {
        return positions.vectorCount();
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
        return positions.vector(corner.position());
    }

    Vec3 uv(Corner corner) {
        return corner.uv() == NONE ? Vec3.ZERO : uvs.vector(corner.uv());
    }

    /** Zero if the file gives no usable one. */
    Vec3 normal(Corner corner) {
        return corner.normal() == NONE ? Vec3.ZERO : normals.vector(corner.normal());
    }

    private void take(String commented) {
        String statement = commented;
        if (commented.indexOf('#') >= 0) {
            Matcher paint = POLYPAINT.matcher(commented);
            if (paint.matches()) {
                context.reserve(2L * commented.length());
                polypaint.append(paint.group(1));
            }
            statement = COMMENT.matcher(commented).replaceAll("");
        }
        StringTokenizer words = new StringTokenizer(statement, " \t\f\u00A0");
        if (!words.hasMoreTokens()) {
            return;
        }
        String keyword = words.nextToken().toLowerCase(Locale.ROOT);
        try {
            switch (keyword) {
                case "v" -> addVertex(numbers(words), statement);
                case "vt" -> uvs.addVector(finiteOrZero(vector(numbers(words), 0)));
                case "vn" -> normals.addVector(finiteOrZero(vector(numbers(words), 0)));
                case "f" -> addFace(words);
                case "usemtl" -> materials.add(name(commented, keyword));
                case "mtllib" -> libraries.add(name(commented, keyword));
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

    /** What follows a keyword, with any comment, since a name may hold a {@code #}. */
    private String name(String statement, String keyword) {
        context.reserve(64 + 2L * statement.length());
        return statement.substring(keyword.length()).strip();
    }

    /** After the place may come a weight, which only curves use, or a colour with or without its opacity. */
    private void addVertex(double[] numbers, String statement) {
        if (numbers.length < 3 || numbers.length == 5 || numbers.length > 7) {
            throw notObj(statement);
        }
        if (numbers.length >= 6) {
            colors.set(positionCount(), vector(numbers, 3));
        }
        if (numbers.length == 7 && numbers[6] != 1 && numbers[6] != 255) {
            leaveOut("a vertex's seventh number, which is taken as the opacity of its colour");
        }
        positions.addVector(vector(numbers, 0));
    }

    private void addFace(StringTokenizer words) {
        boolean hasArea = words.countTokens() >= 3;
        while (words.hasMoreTokens()) {
            String[] parts = words.nextToken().split("/", 3);
            Corner corner = new Corner(index(parts, 0, positions), index(parts, 1, uvs), index(parts, 2, normals));
            if (corner.position() < 0) {
                throw noVertex(parts[0]);
            }
            if (hasArea) {
                corners.add(corner.position());
                corners.add(corner.uv());
                corners.add(corner.normal());
            }
        }
        if (hasArea) {
            faces.add(line);
            faces.add(materials.size() - 1);
            faces.add(corners.size() / 3);
        } else {
            leaveOut("faces with fewer than three corners");
        }
    }

    private void paint() {
        if (polypaint.length() == 8L * positionCount() && colors.isEmpty()) {
            for (int vertex = 0; vertex < positionCount(); vertex++) {
                int rgb = HexFormat.fromHexDigits(polypaint, 8 * vertex + 2, 8 * vertex + 8);
                colors.set(vertex, new Vec3(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff).times(1 / 255.0));
            }
        } else if (!polypaint.isEmpty() && colors.isEmpty()) {
            context.warn(
                    "The polypaint of " + file.getFileName() + " is left out, since it does not fit its vertices.");
        }
    }

    /** Faces are checked last, since one may name a vertex that comes after it. */
    private void check(Face face) {
        context.checkpoint();
        line = face.line();
        for (int index = face.first(); index < face.end(); index++) {
            Corner corner = corner(index);
            if (corner.position() >= positionCount()) {
                throw noVertex(Integer.toString(corner.position() + 1));
            }
            if (!position(corner).isFinite()) {
                throw error("names vertex " + (corner.position() + 1) + ", which has no place.");
            }
            if (corner.uv() >= uvs.vectorCount()) {
                leaveOut("texture coordinates that faces name but the file lacks");
                corners.set(3 * index + 1, NONE);
            }
            if (corner.normal() >= normals.vectorCount() || normal(corner).length() == 0) {
                corners.set(3 * index + 2, NONE);
            }
        }
    }

    private double[] numbers(StringTokenizer words) {
        int count = words.countTokens();
        double[] numbers = new double[count];
        for (int place = 0; place < count; place++) {
            String word = words.nextToken();
            boolean plain = word.indexOf('#') < 0 && Character.isDigit(word.charAt(word.length() - 1));
            numbers[place] = !plain && NOT_A_NUMBER.matcher(word).matches() ? Double.NaN : Float.parseFloat(word);
        }
        return numbers;
    }

    /** The file counts from 1, or backward from the last so far. */
    private static int index(String[] parts, int part, IntList list) {
        int number = part < parts.length && !parts[part].isEmpty() ? Integer.parseInt(parts[part]) : 0;
        return Math.max(NONE, number < 0 ? list.vectorCount() + number : number - 1);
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

    private boolean isNamedObj() {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".obj");
    }

    private NodeException otherFormat() {
        return new NodeException(
                "file",
                file.getFileName()
                        + " is not an OBJ file, and Mesh File reads no other kind. Export the model as Wavefront OBJ.");
    }

    private NodeException notObj(String statement) {
        boolean binary = statement.chars().anyMatch(letter -> letter == '\uFFFD' || (letter < ' ' && letter != '\t'));
        return binary
                ? otherFormat()
                : error("is not OBJ: \"" + statement.substring(0, Math.min(60, statement.length())) + "\"."
                        + (statement.contains(",") ? " Its numbers need decimal points, not commas." : ""));
    }

    private NodeException noVertex(String number) {
        return error("names vertex " + number + ", but there are " + positionCount() + ".");
    }

    private NodeException error(String message) {
        return faceCount() == 0 && !isNamedObj()
                ? otherFormat()
                : new NodeException("file", file.getFileName() + ", line " + line + ", " + message);
    }
}
