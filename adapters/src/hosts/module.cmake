set(native ${PROJECT_SOURCE_DIR}/adapters/hosts/native)

# The two headers with which users write a port.
add_library(easecheck_native INTERFACE)
target_include_directories(easecheck_native INTERFACE $<BUILD_INTERFACE:${native}> $<INSTALL_INTERFACE:include>)
target_compile_features(easecheck_native INTERFACE cxx_std_17)
easecheck_export(easecheck_native native)
install(FILES ${native}/easecheck.h ${native}/easecheck.hpp TYPE INCLUDE)

# Such a port's functions as ops.
add_library(easecheck_port STATIC)
target_include_directories(easecheck_port PUBLIC $<BUILD_INTERFACE:${native}/port>)
target_link_libraries(easecheck_port PUBLIC easecheck_native easecheck_vectors PRIVATE ${CMAKE_DL_LIBS})
easecheck_sources(easecheck_port ${native}/port)
easecheck_export(easecheck_port port)

# The process in which `native:` loads a library.
easecheck_helper(easecheck-native-host adapters/hosts/native/host)
target_link_libraries(easecheck-native-host PRIVATE easecheck_port easecheck_adapters)

# What the `node:` host loads for a sweep.
add_library(easecheck_node_addon MODULE ${PROJECT_SOURCE_DIR}/adapters/node_addon/mapping.c)
set_target_properties(easecheck_node_addon PROPERTIES OUTPUT_NAME mapping PREFIX "" SUFFIX .node C_EXTENSIONS ON
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/easecheck)
install(TARGETS easecheck_node_addon LIBRARY DESTINATION lib/easecheck)
set_property(GLOBAL APPEND PROPERTY EASECHECK_HELPERS easecheck_node_addon)
