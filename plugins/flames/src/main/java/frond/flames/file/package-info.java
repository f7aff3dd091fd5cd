/** Reading and writing the flame files of flam3, Apophysis, JWildfire and Fractorium. */
@NullMarked
package frond.flames.file;

import org.jspecify.annotations.NullMarked;
