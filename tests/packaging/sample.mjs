// The sample GoogleTest project, built outside the checkout.
import assert from "node:assert/strict";
import { join } from "node:path";
import { blocksOf, copyExample, edit, run } from "./support.mjs";

/** @type {(option: string) => void} The option tells the project where easecheck is. */
export function checkSampleProject(option) {
  const cwd = copyExample("googletest");
  run(["cmake", "-G", "Ninja", "-B", "build", option], { cwd });
  run(["cmake", "--build", "build", "--parallel", "2"], { cwd });
  assert.match(run(["build/curves_test"], { cwd }), /OK \] MyCurves.dotween.curve\/InBack/);
  const chosen = run(["ctest", "--test-dir", "build", "-R", "curve/(InBack|OutBack)$|Never"], { cwd });
  assert.match(chosen, / MyCurves.dotween.curve\/InBack \.+ +Passed/);
  assert.doesNotMatch(chosen, /OutBack|Skipped/);
  assert.match(chosen, / MyCurves.NeverPassTheirEnd \.+ +Passed/);

  edit(join(cwd, "my_curves.hpp"), "1.70158F", "1.7F");
  run(["cmake", "--build", "build", "--target", "curves_test"], { cwd });
  const output = run(["build/curves_test"], { cwd, status: 1 });
  const failed = new Set([...output.matchAll(/FAILED {2}\] (MyCurves\S+)/g)].map((match) => match[1]));
  assert.deepEqual([...failed], ["MyCurves.dotween.curve/InBack"]);
  for (const line of blocksOf("docs/googletest.md", "text")[0].trimEnd().split("\n")) {
    assert.ok(output.includes(line), `${line}\n${output}`);
  }
}
