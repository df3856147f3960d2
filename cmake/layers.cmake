# Adds the C++ files under FOLDER to TARGET, and reads each module.cmake there: that is where an area names
# the libraries it needs.
function(easecheck_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH directory)
    cmake_path(RELATIVE_PATH directory BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REPLACE "/" "_" group ${directory})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  file(GLOB_RECURSE modules CONFIGURE_DEPENDS ${folder}/module.cmake)
  foreach(module IN LISTS modules)
    include(${module})
  endforeach()
endfunction()

# A layer is a library with its own include root. It sees only the layers that it USES, so an include that
# points the wrong way fails to build.
function(easecheck_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" USES)
  set(target easecheck_${name})
  set(folder ${PROJECT_SOURCE_DIR}/${name})
  add_library(${target} STATIC)
  target_include_directories(${target} PUBLIC ${folder}/include PRIVATE ${folder}/src)
  list(TRANSFORM layer_USES PREPEND easecheck_)
  target_link_libraries(${target} PUBLIC ${layer_USES} fmt::fmt)
  easecheck_sources(${target} ${folder}/src)
endfunction()

# Makes a file or folder of the source tree available to the program as share/easecheck/NAME.
function(easecheck_share source name)
  cmake_path(GET name PARENT_PATH parent)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/easecheck/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${PROJECT_BINARY_DIR}/share/easecheck/${name} SYMBOLIC)
endfunction()
