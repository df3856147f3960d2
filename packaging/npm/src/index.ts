export { conformance, type Exports, type Test } from "./conformance.js";
export { curves, type Answer, type Ops, type Port } from "./ops.js";
export { type Options, type Waiver } from "./running.js";
export { vectors, type Accept, type Release, type Vector } from "./vectors.js";
