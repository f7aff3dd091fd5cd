package frond.flames.variation;

import static frond.flames.variation.FastMath.TURN;
import static frond.flames.variation.FastMath.acos;
import static frond.flames.variation.FastMath.cos;
import static frond.flames.variation.FastMath.cosh;
import static frond.flames.variation.FastMath.exp;
import static frond.flames.variation.FastMath.log;
import static frond.flames.variation.FastMath.pow;
import static frond.flames.variation.FastMath.rem;
import static frond.flames.variation.FastMath.sign;
import static frond.flames.variation.FastMath.sin;
import static frond.flames.variation.FastMath.sinh;
import static frond.flames.variation.FastMath.tan;
import static frond.flames.variation.Plane.TINY;
import static frond.flames.variation.Plane.addPolar;
import static frond.flames.variation.Plane.addProduct;
import static frond.flames.variation.Plane.addQuotient;
import static frond.flames.variation.Plane.addScaled;
import static frond.flames.variation.Plane.addTurned;
import static frond.flames.variation.Plane.angle;
import static frond.flames.variation.Plane.bearing;
import static frond.flames.variation.Plane.bell;
import static frond.flames.variation.Plane.distance;
import static frond.flames.variation.Plane.fanned;
import static frond.flames.variation.Plane.radius;
import static frond.flames.variation.Plane.random;
import static frond.flames.variation.Plane.randomBelow;
import static frond.flames.variation.Plane.square;
import static frond.flames.variation.Plane.squaredRadius;
import static java.lang.Math.PI;

import frond.api.geometry.Transform;
import frond.api.geometry.Variation.Point;
import frond.api.value.Vec3;

/** The variations that have no parameters. In each formula, p is the point and w the amount. */
public enum Simple {
    ARCH((p, w) -> {
        while (p.next()) {
            double angle = PI * w * random(p);
            addScaled(p, w * sin(angle), 1, tan(angle));
        }
    }),
    BENT((p, w) -> {
        while (p.next()) {
            addScaled(p, w, p.x() + Math.min(0, p.x()), p.y() - Math.min(0, p.y()) / 2);
        }
    }),
    BLADE((p, w) -> {
        while (p.next()) {
            double angle = w * radius(p) * random(p);
            addTurned(p, w * p.x(), 1, 1, -angle);
        }
    }),
    BLUR((p, w) -> {
        while (p.next()) {
            addPolar(p, w * random(p), TURN * random(p));
        }
    }),
    BLUR3D((p, w) -> {
        while (p.next()) {
            addPolar(p, w * bell(p) * sin(PI * random(p)), TURN * random(p));
        }
    }),
    BOARDERS((p, w) -> {
        while (p.next()) {
            double across = p.x() - Math.rint(p.x());
            double up = p.y() - Math.rint(p.y());
            double outward = random(p) < 0.75 ? 0.25 / Math.max(Math.abs(across), Math.abs(up)) : 0;
            addScaled(p, w, p.x() + across * (outward - 0.5), p.y() + up * (outward - 0.5));
        }
    }),
    BUBBLE((p, w) -> {
        while (p.next()) {
            addScaled(p, 4 * w / (squaredRadius(p) + 4));
        }
    }),
    BUTTERFLY((p, w) -> {
        while (p.next()) {
            addScaled(
                    p,
                    4 * w * Math.sqrt(Math.abs(p.x() * p.y()) / (3 * PI * (p.x() * p.x() + 4 * p.y() * p.y() + TINY))),
                    p.x(),
                    2 * p.y());
        }
    }),
    COS((p, w) -> {
        while (p.next()) {
            addScaled(p, w, cos(p.x()) * cosh(p.y()), -sin(p.x()) * sinh(p.y()));
        }
    }),
    COSH((p, w) -> {
        while (p.next()) {
            addScaled(p, w, cosh(p.x()) * cos(p.y()), sinh(p.x()) * sin(p.y()));
        }
    }),
    COSINE((p, w) -> {
        while (p.next()) {
            addScaled(p, w, cos(PI * p.x()) * cosh(p.y()), -sin(PI * p.x()) * sinh(p.y()));
        }
    }),
    COT((p, w) -> {
        while (p.next()) {
            addScaled(p, w / (cosh(2 * p.y()) - cos(2 * p.x())), sin(2 * p.x()), -sinh(2 * p.y()));
        }
    }),
    COTH((p, w) -> {
        while (p.next()) {
            addScaled(p, w / (cosh(2 * p.x()) - cos(2 * p.y())), sinh(2 * p.x()), sin(2 * p.y()));
        }
    }),
    CROSS((p, w) -> {
        while (p.next()) {
            addScaled(p, w / Math.sqrt(square(p.x() * p.x() - p.y() * p.y()) + TINY));
        }
    }),
    CSC((p, w) -> {
        while (p.next()) {
            addQuotient(p, w, 1, 0, sin(p.x()) * cosh(p.y()), cos(p.x()) * sinh(p.y()));
        }
    }),
    CSCH((p, w) -> {
        while (p.next()) {
            addQuotient(p, w, 1, 0, sinh(p.x()) * cos(p.y()), cosh(p.x()) * sin(p.y()));
        }
    }),
    CYLINDER((p, w) -> {
        while (p.next()) {
            addScaled(p, w, sin(p.x()), p.y());
        }
    }),
    DIAMOND((p, w) -> {
        while (p.next()) {
            addScaled(p, w / radius(p), p.x() * cos(radius(p)), p.y() * sin(radius(p)));
        }
    }),
    DISC((p, w) -> {
        while (p.next()) {
            addPolar(p, w * bearing(p) / PI, PI * (0.5 - radius(p)));
        }
    }),
    EDISC((p, w) -> {
        while (p.next()) {
            double major = (distance(p, -1) + distance(p, 1)) / 2;
            double around = log(major + Math.sqrt(major - 1));
            double outward = acos(p.x() / major);
            addScaled(p, w / 11.57034632, cosh(outward) * cos(around), -sign(-p.y()) * sinh(outward) * sin(around));
        }
    }),
    ELLIPTIC((p, w) -> new Elliptic(w, false).apply(p)),
    EX((p, w) -> {
        while (p.next()) {
            double bearing = bearing(p);
            double sine = sin(bearing + radius(p));
            double cosine = cos(bearing - radius(p));
            double first = sine * sine * sine;
            double second = cosine * cosine * cosine;
            addScaled(p, w * radius(p), first + second, first - second);
        }
    }),
    EXP((p, w) -> {
        while (p.next()) {
            addPolar(p, w * exp(p.x()), p.y());
        }
    }),
    EXPONENTIAL((p, w) -> {
        while (p.next()) {
            addPolar(p, w * exp(p.x() - 1), PI * p.y());
        }
    }),
    EYEFISH((p, w) -> {
        while (p.next()) {
            addScaled(p, 2 * w / (radius(p) + 1));
        }
    }),
    FAN((p, w) -> {
        while (p.next()) {
            Vec3 move = p.map().origin();
            addPolar(p, w * radius(p), fanned(bearing(p), PI * (square(move.x()) + TINY), move.y()));
        }
    }),
    FISHEYE((p, w) -> {
        while (p.next()) {
            addScaled(p, 2 * w / (radius(p) + 1), p.y(), p.x());
        }
    }),
    FOCI((p, w) -> {
        while (p.next()) {
            addScaled(p, w / (cosh(p.x()) - cos(p.y())), sinh(p.x()), sin(p.y()));
        }
    }),
    GAUSSIAN_BLUR((p, w) -> {
        while (p.next()) {
            addPolar(p, w * bell(p), TURN * random(p));
        }
    }),
    HANDKERCHIEF((p, w) -> {
        while (p.next()) {
            double bearing = bearing(p);
            addScaled(p, w * radius(p), sin(bearing + radius(p)), cos(bearing - radius(p)));
        }
    }),
    HEART((p, w) -> {
        while (p.next()) {
            addPolar(p, w * radius(p), bearing(p) * radius(p) - PI / 2);
        }
    }),
    HEMISPHERE((p, w) -> {
        while (p.next()) {
            addScaled(p, w / Math.sqrt(squaredRadius(p) + 1));
        }
    }),
    HORSESHOE((p, w) -> {
        while (p.next()) {
            addScaled(p, w / (radius(p) + TINY), (p.x() - p.y()) * (p.x() + p.y()), 2 * p.x() * p.y());
        }
    }),
    HYPERBOLIC((p, w) -> {
        while (p.next()) {
            addScaled(p, w / radius(p), p.x() / (radius(p) + TINY), p.y() * (radius(p) + TINY));
        }
    }),
    JULIA((p, w) -> {
        while (p.next()) {
            double radius = radius(p);
            addScaled(
                    p,
                    w * (1 - 2 * randomBelow(p, 2)),
                    Math.sqrt(Math.max(0, radius + p.y()) / 2),
                    Math.copySign(Math.sqrt(Math.max(0, radius - p.y()) / 2), p.x()));
        }
    }),
    LINEAR((p, w) -> {
        while (p.next()) {
            addScaled(p, w);
        }
    }),
    LOG((p, w) -> new Log(w, Math.E).apply(p)),
    LOONIE((p, w) -> {
        while (p.next()) {
            addScaled(p, squaredRadius(p) < w * w ? w * Math.sqrt(w * w / squaredRadius(p) - 1) : w);
        }
    }),
    NOISE((p, w) -> {
        while (p.next()) {
            double angle = TURN * random(p);
            addScaled(p, w * random(p), p.x() * cos(angle), p.y() * sin(angle));
        }
    }),
    POLAR((p, w) -> {
        while (p.next()) {
            addScaled(p, w, bearing(p) / PI, radius(p) - 1);
        }
    }),
    POLAR2((p, w) -> {
        while (p.next()) {
            addScaled(p, w / PI, bearing(p), log(squaredRadius(p)) / 2);
        }
    }),
    POPCORN((p, w) -> {
        while (p.next()) {
            Vec3 move = p.map().origin();
            addScaled(p, w, p.x() + move.x() * sin(tan(3 * p.y())), p.y() + move.y() * sin(tan(3 * p.x())));
        }
    }),
    POWER((p, w) -> {
        while (p.next()) {
            addScaled(p, w * pow(radius(p), p.x() / radius(p)) / radius(p), p.y(), p.x());
        }
    }),
    PRE_BLUR((p, w) -> {
        while (p.next()) {
            addPolar(p, w * bell(p), TURN * random(p));
        }
    }),
    RAYS((p, w) -> {
        while (p.next()) {
            addScaled(p, w * w * tan(PI * w * random(p)) / (squaredRadius(p) + TINY), cos(p.x()), sin(p.y()));
        }
    }),
    RINGS((p, w) -> {
        while (p.next()) {
            double width = square(p.map().origin().x()) + TINY;
            double radius = radius(p);
            addScaled(p, w * (rem(radius + width, 2 * width) - width + radius * (1 - width)) / radius, p.y(), p.x());
        }
    }),
    SCRY((p, w) -> {
        while (p.next()) {
            addScaled(p, 1 / (radius(p) * (squaredRadius(p) + 1 / (w + TINY))));
        }
    }),
    SEC((p, w) -> {
        while (p.next()) {
            addQuotient(p, w, 1, 0, cos(p.x()) * cosh(p.y()), -sin(p.x()) * sinh(p.y()));
        }
    }),
    SECANT2((p, w) -> {
        while (p.next()) {
            double cosine = cos(w * radius(p));
            addScaled(p, w, p.x(), 1 / cosine - sign(cosine));
        }
    }),
    SECH((p, w) -> {
        while (p.next()) {
            addQuotient(p, w, 1, 0, cosh(p.x()) * cos(p.y()), sinh(p.x()) * sin(p.y()));
        }
    }),
    SIN((p, w) -> {
        while (p.next()) {
            addScaled(p, w, sin(p.x()) * cosh(p.y()), cos(p.x()) * sinh(p.y()));
        }
    }),
    SINH((p, w) -> {
        while (p.next()) {
            addScaled(p, w, sinh(p.x()) * cos(p.y()), cosh(p.x()) * sin(p.y()));
        }
    }),
    SINUSOIDAL((p, w) -> {
        while (p.next()) {
            addScaled(p, w, sin(p.x()), sin(p.y()));
        }
    }),
    SPHERICAL((p, w) -> {
        while (p.next()) {
            addScaled(p, w / (squaredRadius(p) + TINY));
        }
    }),
    SPIRAL((p, w) -> {
        while (p.next()) {
            double radius = radius(p);
            addScaled(p, w / (radius + TINY), p.y() / radius + sin(radius + TINY), p.x() / radius - cos(radius + TINY));
        }
    }),
    SQUARE((p, w) -> {
        while (p.next()) {
            addScaled(p, w, random(p) - 0.5, random(p) - 0.5);
        }
    }),
    SWIRL((p, w) -> {
        while (p.next()) {
            addProduct(p, w * p.x(), w * p.y(), sin(squaredRadius(p)), cos(squaredRadius(p)));
        }
    }),
    TAN((p, w) -> {
        while (p.next()) {
            addScaled(p, w / (cos(2 * p.x()) + cosh(2 * p.y())), sin(2 * p.x()), sinh(2 * p.y()));
        }
    }),
    TANGENT((p, w) -> {
        while (p.next()) {
            addScaled(p, w / cos(p.y()), sin(p.x()), sin(p.y()));
        }
    }),
    TANH((p, w) -> {
        while (p.next()) {
            addScaled(p, w / (cos(2 * p.y()) + cosh(2 * p.x())), sinh(2 * p.x()), sin(2 * p.y()));
        }
    }),
    TWINTRIAN((p, w) -> {
        while (p.next()) {
            double angle = w * radius(p) * random(p);
            double sine = sin(angle);
            double height = sine == 0 ? -30 : log(sine * sine) / 2.302585092994046 + cos(angle);
            addScaled(p, w * p.x(), height, height - PI * sine);
        }
    }),
    WAVES((p, w) -> {
        while (p.next()) {
            Transform map = p.map();
            addScaled(
                    p,
                    w,
                    p.x() + map.y().x() * sin(p.y() / (square(map.origin().x()) + TINY)),
                    p.y() + map.y().y() * sin(p.x() / (square(map.origin().y()) + TINY)));
        }
    });

    /** Adds to the sum of each point. Each has its own loop, so that the compiler makes one piece of code of it. */
    interface Rule {
        void apply(Point point, double amount);
    }

    @SuppressWarnings("ImmutableEnumChecker")
    final Rule rule;

    Simple(Rule rule) {
        this.rule = rule;
    }
}
