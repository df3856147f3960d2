cmake_minimum_required(VERSION 3.25)
project(easecheck VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
option(EASECHECK_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(EASECHECK_PROGRAM "Build the easecheck command" ${PROJECT_IS_TOP_LEVEL})
option(EASECHECK_VULKAN "Build the host that runs shaders" ${PROJECT_IS_TOP_LEVEL})

# The binary32 reading rounds after every operation, so the compiler must never fuse two of them.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# GCC 12 sees overlapping copies inside std::string that cannot happen (GCC bug 105651).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

if(PROJECT_IS_TOP_LEVEL)
  # Everything that users run; a layer adds the helper programs that it starts.
  add_custom_target(program)
else()
  # Another project builds only what it links, and quickly. Its loose rounding must not reach the model, nor its
  # choice of warnings stop our build.
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
  set(CMAKE_UNITY_BUILD ON)
  add_compile_options(-fno-fast-math -ffp-contract=off -w)
endif()

include(cmake/dependencies.cmake)
include(cmake/layers.cmake)
include(cmake/sanitizers.cmake)

easecheck_layer(platform)
easecheck_layer(reference)
easecheck_layer(vectors USES reference platform)
if(EASECHECK_VULKAN)
  add_subdirectory(gpu)
endif()
add_subdirectory(adapters)
easecheck_layer(suites/core USES adapters)
easecheck_layer(reports USES core)
easecheck_layer(suites/diagnosis USES core)
easecheck_layer(suites/properties USES core LIBRARIES rapidcheck)
easecheck_layer(suites/run USES properties diagnosis)
easecheck_layer(suites/sweep USES run reports)
easecheck_layer(suites/effekseer/pipeline USES diagnosis)
easecheck_layer(suites/effekseer/gate USES run pipeline reports)
easecheck_layer(suites/effekseer/inspect USES diagnosis reports LIBRARIES ZLIB::ZLIB PkgConfig::easecheck_minizip)
easecheck_layer(suites/effekseer/diff USES inspect)

# All the suites under one name.
add_library(easecheck_suites INTERFACE)
target_link_libraries(easecheck_suites INTERFACE easecheck_sweep easecheck_gate easecheck_diff)
easecheck_export(easecheck_suites suites)

add_subdirectory(bridge)
if(EASECHECK_PROGRAM)
  add_subdirectory(cli)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
  add_subdirectory(tests/reproducible)
endif()

if(EASECHECK_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
