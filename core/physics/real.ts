/** Zero, but not stored as an integer, since it is the result of a sum of fractions. */
const ZERO = Math.PI - Math.PI;

/**
 * The same number, as the first value of a field that will hold fractions. V8 lays out a field for
 * an integer if it begins as one, and at the first fraction throws away all the code that it has
 * compiled for that class. The step loop has hundreds of such fields.
 */
export const real = (value: number): number => value + ZERO;
