// A set of digits is a number in which bit N stands for the digit N.

/** @param {number} size */
export function allDigits(size) {
  return (2 << size) - 2;
}

/**
 * @param {number} bits
 * @param {number} digit
 */
export function holds(bits, digit) {
  return (bits & (1 << digit)) !== 0;
}

/** @param {number} bits */
export function digitsIn(bits) {
  const digits = [];
  for (let digit = 1; bits >> digit !== 0; digit += 1) {
    if (holds(bits, digit)) {
      digits.push(digit);
    }
  }
  return digits;
}
