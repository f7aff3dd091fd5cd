package frond.core.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.AffineMap;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Vec3;
import frond.core.CoreGraphs;
import frond.engine.run.Outcome;
import frond.engine.run.Report;
import frond.headless.Frond;
import frond.headless.graph.OpenGraph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixAndKeysTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mix a=2 b=10 share=0.25 | 4.0",
                "mix a=2 b=10 share=7 | 10.0",
                "mix a=[0,0,0] b=[2,4,6] | Vec3[x=1.0, y=2.0, z=3.0]",
                "x:color value=#000000; y:color value=#ff0080; mix a=@x b=@y share=0.2 | #33001a",
                "keys keys=[[-1,\"#000000\"],[1,\"#646464\"]] | #323232",
                "keys keys=[[-1,\"oak\"],[1,\"ash\"]] | oak",
                "keys keys=[[-1,0,\"hold\"],[1,4]] ease=linear | 0.0",
                "keys keys=[[-1,1],[1,[0,1,0]]] | several kinds: number and vector",
                "keys keys=[] | Expected keys such as",
                "keys keys=[[0,1,\"soft\"]] | is not a choice",
                "x:sphere; y:box; mix a=@x b=@y | cannot be mixed: mesh and mesh",
                "x:camera; y:flat-camera; mix a=@x b=@y | A flat camera and a 3D camera cannot be mixed",
                "x:chaos/ifs; y:chaos/polygon; z:chaos/game attractors=@y; mix a=@x b=@z | cannot be mixed"
            })
    void givesTheValueOrSaysWhyNot(String nodes, String expected) throws IOException {
        Outcome outcome = new CoreGraphs(folder).outcome(nodes, 1);

        assertThat(outcome.report()
                        .fault()
                        .map(Report.Fault::describe)
                        .orElseGet(() -> outcome.values().get(0).toString()))
                .contains(expected);
    }

    @Test
    void aMapKeepsItsSizeWhileItTurns() throws IOException {
        Transform half = new CoreGraphs(folder)
                .value(AffineMap.class, "x:map scale=0.5 turn=-60; y:map scale=0.5 turn=100; mix a=@x b=@y")
                .transform();

        assertThat(half.x()
                        .minus(new Vec3(Math.cos(Math.PI / 9), Math.sin(Math.PI / 9), 0).times(0.5))
                        .length())
                .isLessThan(1e-12);
        assertThat(half.determinant()).isCloseTo(0.125, within(1e-12));
    }

    @Test
    void aGradientKeepsItsHardStep() throws IOException {
        Gradient mixed = new CoreGraphs(folder)
                .value(Gradient.class, "mix a=[[0.5,\"#000000\"],[0.5,\"#c8c8c8\"]] b=[\"#000000\"]");

        assertThat(List.of(mixed.at(0.49), mixed.at(0.51))).containsExactly(Color.BLACK, new Color(0x646464));
    }

    @Test
    void aMeshIsNotMadeAgainWhileOnlyTheCameraMovesOrItsKeysHoldStill() throws IOException {
        CoreGraphs graphs = new CoreGraphs(folder);
        Path file = graphs.graph("size:keys keys=[[0,1],[2,3]]; ball:sphere radius=@size; yaw:keys keys=[[0,0],[6,90]];"
                + " camera yaw=@yaw; scene objects=@ball@camera");
        try (Frond frond = graphs.frond(1)) {
            OpenGraph graph = frond.open(file.toString());
            DoubleFunction<Mesh> mesh =
                    seconds -> graph.at(seconds).scene().parts().get(0).mesh();

            assertThat(mesh.apply(3)).isSameAs(mesh.apply(5)).isNotSameAs(mesh.apply(1));
            assertThat(graph.at(3).scene().camera())
                    .isNotEqualTo(graph.at(5).scene().camera());
        }
    }
}
