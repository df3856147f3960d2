# A launcher runs in easecheck, and starts the host beside it. A host runs in the implementation's process.
easecheck_layer(adapters USES vectors SOURCES core csharp/launcher dotnet/launcher native/launcher node/launcher
                probe/launcher runtime/launcher shader/launcher)

# These hosts are compiled or interpreted on the user's machine, which need not have the JSON library.
foreach(kind csharp dotnet node probe runtime)
  easecheck_share(adapters/${kind}/host hosts/${kind})
endforeach()
easecheck_share(adapters/runtime/player hosts/player)
find_path(EASECHECK_JSON_INCLUDE nlohmann/json.hpp REQUIRED)
easecheck_share(${EASECHECK_JSON_INCLUDE}/nlohmann include/nlohmann)

if(EASECHECK_VULKAN)
  easecheck_helper(easecheck-shader adapters/shader/host)
  target_link_libraries(easecheck-shader PRIVATE easecheck_adapters easecheck_gpu)
endif()
easecheck_share(examples/shaders shaders)

easecheck_share(adapters/hosts/native hosts/native)
if(EMSCRIPTEN)
  return()  # The rest loads native code.
endif()

# The two headers with which users write a port. Their build commands name this folder.
set(native ${CMAKE_CURRENT_SOURCE_DIR}/hosts/native)
add_library(easecheck_native INTERFACE)
target_include_directories(easecheck_native INTERFACE $<BUILD_INTERFACE:${native}> $<INSTALL_INTERFACE:include>)
target_compile_features(easecheck_native INTERFACE cxx_std_17)
easecheck_export(easecheck_native native)
install(FILES ${native}/easecheck.h ${native}/easecheck.hpp TYPE INCLUDE)

# Such a port's functions as ops.
add_library(easecheck_port STATIC)
target_include_directories(easecheck_port PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/native/port>)
target_link_libraries(easecheck_port PUBLIC easecheck_native easecheck_vectors PRIVATE ${CMAKE_DL_LIBS})
easecheck_sources(easecheck_port ${CMAKE_CURRENT_SOURCE_DIR}/native/port)
easecheck_export(easecheck_port port)

# The process in which `native:` loads a library.
easecheck_helper(easecheck-native-host adapters/native/host)
target_link_libraries(easecheck-native-host PRIVATE easecheck_port easecheck_adapters)

# What the `node:` host loads for a sweep.
add_library(easecheck_node_addon MODULE node/mapping.c)
set_target_properties(easecheck_node_addon PROPERTIES OUTPUT_NAME mapping PREFIX "" SUFFIX .node C_EXTENSIONS ON
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/easecheck)
install(TARGETS easecheck_node_addon LIBRARY DESTINATION lib/easecheck)
set_property(GLOBAL APPEND PROPERTY EASECHECK_HELPERS easecheck_node_addon)
