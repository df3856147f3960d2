# The fuzzers need Clang's libFuzzer, so they belong to the lint preset. docs/inspect.md says how to run them.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  return()
endif()

find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)

# A second copy of the readers, with sanitizers and coverage.
add_library(fuzzed_readers STATIC EXCLUDE_FROM_ALL)
foreach(folder reference/src/effekseer suites/src/inspect/container suites/src/inspect/project
               suites/src/inspect/binary)
  easecheck_sources(fuzzed_readers ${PROJECT_SOURCE_DIR}/${folder})
endforeach()
set_target_properties(fuzzed_readers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
foreach(folder suites/src suites/include platform/include)
  target_include_directories(fuzzed_readers PUBLIC ${PROJECT_SOURCE_DIR}/${folder})
endforeach()
target_compile_options(fuzzed_readers PUBLIC -O1 -g1 -fsanitize=fuzzer-no-link ${sanitizers})
target_compile_definitions(fuzzed_readers PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(fuzzed_readers PUBLIC -fsanitize=fuzzer ${sanitizers})
target_link_libraries(fuzzed_readers PUBLIC easecheck_reference pugixml::pugixml ZLIB::ZLIB)

foreach(reader container project layout)
  add_executable(fuzz_${reader} EXCLUDE_FROM_ALL fuzz/${reader}_fuzzer.cpp)
  set_source_files_properties(fuzz/${reader}_fuzzer.cpp PROPERTIES UNITY_GROUP tests_fuzz)
  set_target_properties(fuzz_${reader} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_link_libraries(fuzz_${reader} PRIVATE fuzzed_readers)
endforeach()
