export { conformance, type Options, type Test } from "./conformance.js";
export { curves, type Answer, type Ops, type Port } from "./ops.js";
export { vectors, type Accept, type Release, type Vector } from "./vectors.js";
export { type Waiver } from "./waivers.js";
