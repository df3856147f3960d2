export const Linear = (t) => t;
export const InQuad = (t) => t * t;
export const OutQuad = (t) => t * (2 - t) + (t > 0.5 && t < 1 ? 1e-3 : 0);
