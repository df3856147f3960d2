# The process in which `native:` loads a library.
add_executable(easecheck-native-host)
target_include_directories(easecheck-native-host PRIVATE ${PROJECT_SOURCE_DIR}/adapters/hosts/native)
target_link_libraries(easecheck-native-host PRIVATE easecheck_vectors ${CMAKE_DL_LIBS})
easecheck_sources(easecheck-native-host ${PROJECT_SOURCE_DIR}/adapters/hosts/native/host)
add_dependencies(program easecheck-native-host)
