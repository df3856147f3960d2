find_package(CLI11 REQUIRED)

add_executable(easecheck)
target_include_directories(easecheck PRIVATE src)
target_link_libraries(easecheck PRIVATE easecheck_reports CLI11::CLI11)
target_compile_definitions(easecheck PRIVATE EASECHECK_VERSION="${PROJECT_VERSION}")
easecheck_sources(easecheck ${CMAKE_CURRENT_SOURCE_DIR}/src)
add_dependencies(program easecheck)

# The argument parser runs once and is slow to optimise.
set_source_files_properties(src/parser.cpp PROPERTIES COMPILE_OPTIONS -O0)
