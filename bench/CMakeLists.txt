find_package(benchmark REQUIRED)

add_executable(benchmarks EXCLUDE_FROM_ALL)
target_link_libraries(benchmarks PRIVATE benchmark::benchmark_main test_support)
easecheck_sources(benchmarks ${CMAKE_CURRENT_SOURCE_DIR})
add_dependencies(benchmarks program)
