// FetchContent from a git URL. It compiles the libraries afresh, and from the last commit, so it is on request.
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkSampleProject } from "./sample.mjs";
import { run, scratch, source } from "./support.mjs";

const skip = !process.env.EASECHECK_TEST_FETCH && "set EASECHECK_TEST_FETCH=1 for a whole second build";

test("the sample project works by FetchContent", { skip }, () => {
  const repository = scratch();
  run(["git", "init", "--bare", "--initial-branch=main", repository]);
  run(["git", "-C", repository, "fetch", "--update-shallow", source, "HEAD:main"]);
  checkSampleProject(`-DEASECHECK_GIT=${pathToFileURL(repository)}`);
});
