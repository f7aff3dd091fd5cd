package frond.api.formula;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Turns a tree into the bytecode of a {@link Kernel}: one loop over the elements, with every variable in a local of the JVM. Numbers,
 * values and the statements that depend only on those are evaluated before the loop.
 */
final class KernelWriter {
    private static final Type KERNEL = Type.getType(Kernel.class);
    private static final String HOST = Type.getInternalName(Script.Host.class);
    private static final Map<String, Integer> INSTRUCTIONS = Map.of(
            "add",
            Opcodes.DADD,
            "subtract",
            Opcodes.DSUB,
            "multiply",
            Opcodes.DMUL,
            "divide",
            Opcodes.DDIV,
            "negate",
            Opcodes.DNEG);

    // The parameters of Kernel.run. The loop counts in the one that is called from.
    private static final int CONSTANTS = 1;
    private static final int VALUES = 2;
    private static final int COLUMNS = 3;
    private static final int ELEMENT = 4;
    private static final int END = 5;
    private static final int HOST_OBJECT = 6;
    private static final int RESULT = 7;

    private final MethodVisitor code;
    private final boolean fast;
    private final Map<Term, Integer> slots = new LinkedHashMap<>();
    private final Map<Term.Variable, Integer> arrays = new LinkedHashMap<>();
    private final Map<Term, Integer> assignments = new HashMap<>();

    /** The variables that are the same for every element. */
    private final Set<Term> fixed = new HashSet<>();

    private int nextSlot = RESULT + 2;

    private KernelWriter(MethodVisitor code, boolean fast) {
        this.code = code;
        this.fast = fast;
    }

    static byte[] compile(Kernel.Shape shape) {
        ClassWriter file = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        file.visit(
                Opcodes.V17,
                Opcodes.ACC_FINAL,
                KERNEL.getInternalName() + "Loop",
                null,
                KERNEL.getInternalName(),
                null);
        MethodVisitor constructor = file.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, KERNEL.getInternalName(), "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        new KernelWriter(file.visitMethod(0, "run", "([D[D[[DIIL" + HOST + ";)D", null, null), shape.fast())
                .method(shape.tree());
        try {
            return file.toByteArray();
        } catch (MethodTooLargeException e) {
            throw new FormulaException(
                    0, "The script is too long to compile. Use loops, or split it among several nodes.");
        }
    }

    private void method(Term tree) {
        tree.all().forEach(this::declare);
        code.visitInsn(Opcodes.DCONST_0);
        code.visitVarInsn(Opcodes.DSTORE, RESULT);
        for (Term name : List.copyOf(slots.keySet())) {
            if (name instanceof Term.Constant
                    || (storage(name) == Term.Storage.VALUE && !assignments.containsKey(name))) {
                fixed.add(name);
                initialise(name);
            }
        }
        List<Term> body = hoist(tree instanceof Term.Block block ? block.children() : List.of(tree));
        Label test = new Label();
        Label end = new Label();
        code.visitLabel(test);
        code.visitVarInsn(Opcodes.ILOAD, ELEMENT);
        code.visitVarInsn(Opcodes.ILOAD, END);
        code.visitJumpInsn(Opcodes.IF_ICMPGE, end);
        slots.keySet().stream().filter(name -> !fixed.contains(name)).forEach(this::initialise);
        body.forEach(this::emit);
        if (tree.hasValue()) {
            code.visitVarInsn(Opcodes.DSTORE, RESULT);
        }
        writeBack();
        code.visitIincInsn(ELEMENT, 1);
        code.visitJumpInsn(Opcodes.GOTO, test);
        code.visitLabel(end);
        code.visitVarInsn(Opcodes.DLOAD, RESULT);
        code.visitInsn(Opcodes.DRETURN);
        code.visitMaxs(0, 0);
    }

    private void declare(Term term) {
        if (term instanceof Term.Let || term instanceof Term.For) {
            assignments.merge(term.children().get(0), term instanceof Term.Let ? 1 : 2, Integer::sum);
        }
        if ((term instanceof Term.Constant || term instanceof Term.Variable) && !slots.containsKey(term)) {
            slots.put(term, newSlot());
            if (term instanceof Term.Variable column
                    && (column.storage() == Term.Storage.INPUT || column.storage() == Term.Storage.OUTPUT)) {
                code.visitVarInsn(Opcodes.ALOAD, COLUMNS);
                code.visitLdcInsn(column.index());
                code.visitInsn(Opcodes.AALOAD);
                code.visitVarInsn(Opcodes.ASTORE, nextSlot);
                arrays.put(column, nextSlot++);
            }
        }
    }

    /** Emits the statements that give a local variable its only value from fixed ones, and returns the others. */
    private List<Term> hoist(List<Term> statements) {
        List<Term> others = new ArrayList<>();
        for (Term statement : statements) {
            if (statement instanceof Term.Let let
                    && let.variable().storage() == Term.Storage.LOCAL
                    && assignments.getOrDefault(let.variable(), 0) == 1
                    && let.value().all().stream()
                            .allMatch(term ->
                                    term instanceof Term.Call || term instanceof Term.Block || fixed.contains(term))) {
                emit(let);
                fixed.add(let.variable());
            } else {
                others.add(statement);
            }
        }
        return others;
    }

    private void initialise(Term name) {
        if (arrays.containsKey(name)) {
            element(name);
            code.visitInsn(Opcodes.DALOAD);
        } else if (name instanceof Term.Constant || storage(name) == Term.Storage.VALUE) {
            code.visitVarInsn(Opcodes.ALOAD, name instanceof Term.Constant ? CONSTANTS : VALUES);
            code.visitLdcInsn(
                    name instanceof Term.Constant constant ? constant.index() : ((Term.Variable) name).index());
            code.visitInsn(Opcodes.DALOAD);
        } else {
            code.visitInsn(Opcodes.DCONST_0);
        }
        code.visitVarInsn(Opcodes.DSTORE, slot(name));
    }

    private void writeBack() {
        for (Term.Variable column : arrays.keySet()) {
            if (column.storage() == Term.Storage.OUTPUT && assignments.containsKey(column)) {
                element(column);
                emit(column);
                code.visitInsn(Opcodes.DASTORE);
            }
        }
    }

    private void element(Term column) {
        code.visitVarInsn(Opcodes.ALOAD, requireNonNull(arrays.get(column)));
        code.visitVarInsn(Opcodes.ILOAD, ELEMENT);
    }

    private void emit(Term term) {
        if (term instanceof Term.Call call) {
            call.children().forEach(this::emit);
            call(call);
        } else if (term instanceof Term.Let let) {
            emit(let.value());
            code.visitVarInsn(Opcodes.DSTORE, slot(let.variable()));
        } else if (term instanceof Term.Random random) {
            code.visitVarInsn(Opcodes.ALOAD, HOST_OBJECT);
            code.visitVarInsn(Opcodes.ILOAD, ELEMENT);
            code.visitLdcInsn(random.site());
            code.visitMethodInsn(Opcodes.INVOKEINTERFACE, HOST, "random", "(II)D", true);
        } else if (term instanceof Term.Act act) {
            writeBack();
            code.visitVarInsn(Opcodes.ALOAD, HOST_OBJECT);
            code.visitLdcInsn(act.action());
            act.children().forEach(this::emit);
            code.visitMethodInsn(Opcodes.INVOKEINTERFACE, HOST, "act", "(IDDD)V", true);
        } else if (term instanceof Term.Block block) {
            block.children().forEach(this::emit);
        } else if (term instanceof Term.If choice) {
            branch(choice);
        } else if (term instanceof Term.For loop) {
            loop(loop);
        } else {
            code.visitVarInsn(Opcodes.DLOAD, slot(term));
        }
    }

    private void call(Term.Call call) {
        Integer instruction = INSTRUCTIONS.get(call.function());
        if (instruction != null) {
            code.visitInsn(instruction);
        } else {
            String owner = Type.getInternalName(Functions.owner(call.function(), fast));
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    owner,
                    call.function(),
                    "(" + "D".repeat(call.children().size()) + ")D",
                    false);
        }
    }

    private void branch(Term.If choice) {
        Label otherwise = new Label();
        Label end = new Label();
        emit(choice.condition());
        code.visitInsn(Opcodes.DCONST_0);
        code.visitInsn(Opcodes.DCMPL);
        code.visitJumpInsn(Opcodes.IFEQ, otherwise);
        emit(choice.then());
        code.visitJumpInsn(Opcodes.GOTO, end);
        code.visitLabel(otherwise);
        emit(choice.otherwise());
        code.visitLabel(end);
    }

    /** The loop counts in a slot of its own, so that the body cannot change how often it runs. */
    private void loop(Term.For loop) {
        int count = newSlot();
        int last = newSlot();
        Label test = new Label();
        Label end = new Label();
        emit(loop.first());
        code.visitVarInsn(Opcodes.DSTORE, count);
        emit(loop.last());
        code.visitVarInsn(Opcodes.DSTORE, last);
        code.visitLabel(test);
        code.visitVarInsn(Opcodes.DLOAD, count);
        code.visitVarInsn(Opcodes.DLOAD, last);
        code.visitInsn(Opcodes.DCMPG);
        code.visitJumpInsn(Opcodes.IFGT, end);
        code.visitVarInsn(Opcodes.ALOAD, HOST_OBJECT);
        code.visitVarInsn(Opcodes.ILOAD, ELEMENT);
        code.visitVarInsn(Opcodes.DLOAD, last);
        code.visitVarInsn(Opcodes.DLOAD, count);
        code.visitInsn(Opcodes.DSUB);
        code.visitMethodInsn(Opcodes.INVOKEINTERFACE, HOST, "iterate", "(ID)V", true);
        code.visitVarInsn(Opcodes.DLOAD, count);
        code.visitVarInsn(Opcodes.DSTORE, slot(loop.counter()));
        emit(loop.body());
        code.visitVarInsn(Opcodes.DLOAD, count);
        code.visitInsn(Opcodes.DCONST_1);
        code.visitInsn(Opcodes.DADD);
        code.visitVarInsn(Opcodes.DSTORE, count);
        code.visitJumpInsn(Opcodes.GOTO, test);
        code.visitLabel(end);
    }

    private int newSlot() {
        nextSlot += 2;
        return nextSlot - 2;
    }

    private int slot(Term name) {
        return requireNonNull(slots.get(name));
    }

    private static Term.Storage storage(Term name) {
        return name instanceof Term.Variable variable ? variable.storage() : Term.Storage.LOCAL;
    }
}
