find_package(CLI11 REQUIRED)

add_executable(easecheck)
target_include_directories(easecheck PRIVATE src)
target_link_libraries(easecheck PRIVATE easecheck_reports CLI11::CLI11)
target_compile_definitions(easecheck PRIVATE EASECHECK_VERSION="${PROJECT_VERSION}")
easecheck_sources(easecheck ${CMAKE_CURRENT_SOURCE_DIR}/src)
get_property(helpers GLOBAL PROPERTY EASECHECK_HELPERS)
easecheck_export(easecheck program)
if(PROJECT_IS_TOP_LEVEL)
  add_dependencies(program easecheck ${helpers})
else()
  add_dependencies(easecheck ${helpers})
endif()

# The argument parser runs once and is slow to optimise.
set_source_files_properties(src/parser.cpp PROPERTIES COMPILE_OPTIONS -O0)
