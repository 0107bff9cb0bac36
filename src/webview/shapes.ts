type Corner = [right: number, down: number];

function polygon(corners: number, radius: number): Corner[] {
  const angles = Array.from({ length: corners }, (_, index) => (2 * Math.PI * index) / corners);
  return angles.map((angle) => [radius * Math.sin(angle), -radius * Math.cos(angle)]);
}

/** Each level has a shape as well as a colour, for those who cannot tell the colours apart. */
export const SHAPES = { green: polygon(16, 5), yellow: polygon(3, 8), red: polygon(4, 7) };
