# The libraries that the tests give to native:, as bin/NAME.so.
foreach(source tests/hosts/native/glm_port.cpp tests/hosts/native/echo_port.cpp
               tests/hosts/native/unruly_port.c examples/cpp/curves.cpp)
  cmake_path(GET source STEM port)
  add_library(${port} MODULE ${PROJECT_SOURCE_DIR}/${source})
  target_include_directories(${port} PRIVATE ${PROJECT_SOURCE_DIR}/adapters/hosts/native)
  set_target_properties(${port} PROPERTIES PREFIX "" CXX_STANDARD 17 CXX_VISIBILITY_PRESET hidden
                        UNITY_BUILD OFF LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  add_dependencies(test_hosts ${port})
endforeach()
