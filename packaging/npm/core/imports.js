// The functions that platform/node/call.cpp imports. Emscripten copies them into the module's loader.
/* global addToLibrary, HEAPU8, Module, nodeCall, UTF8ToString */
addToLibrary({
  $nodeCall: { words: [], results: [] },

  node_add_argument__deps: ["$nodeCall"],
  node_add_argument__sig: "vpp",
  node_add_argument: (bytes, size) => {
    nodeCall.words.push(HEAPU8.slice(bytes, bytes + size));
  },

  node_call__sig: "ip",
  node_call: (method) => {
    const { results, failed } = Module.call(UTF8ToString(method), nodeCall.words.splice(0));
    nodeCall.results = results;
    return failed ? -1 : results.length;
  },

  node_result_size: (index) => nodeCall.results[index].length,

  node_copy_result__sig: "vip",
  node_copy_result: (index, bytes) => HEAPU8.set(nodeCall.results[index], bytes),
});
