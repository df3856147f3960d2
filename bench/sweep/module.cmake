target_link_libraries(benchmarks PRIVATE easecheck_native PkgConfig::easecheck_mpfr ${CMAKE_DL_LIBS})

# The C++ example as users build it; the tests' copy is not optimised.
add_library(optimised_curves MODULE EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/cpp/curves.cpp)
target_link_libraries(optimised_curves PRIVATE easecheck_native)
target_compile_options(optimised_curves PRIVATE -O3)
set_target_properties(optimised_curves PROPERTIES PREFIX "" UNITY_BUILD OFF
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(benchmarks optimised_curves)
