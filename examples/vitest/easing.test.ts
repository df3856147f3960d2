import { conformance, curves } from "easecheck";
import { test } from "vitest";
import { EASES } from "./easing.js";

conformance(test, { "dotween.curve": curves(EASES) });
