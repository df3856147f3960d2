# bin/mutated_model.so: a copy of the model with every fault in it. docs/catch-rate.md describes it.
find_package(Python3 REQUIRED)
set(schemata ${CMAKE_CURRENT_LIST_DIR}/schemata)
set(mutated ${CMAKE_CURRENT_BINARY_DIR}/mutated)
file(GLOB_RECURSE originals CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/reference/*pp
     ${PROJECT_SOURCE_DIR}/vectors/*.cpp ${schemata}/*.py)
add_custom_command(OUTPUT ${mutated}/model.inc ${mutated}/mutants.txt
                   COMMAND Python3::Interpreter -B ${schemata}/mutate.py ${PROJECT_SOURCE_DIR} ${mutated}
                   DEPENDS ${originals})

add_library(mutated_model MODULE ${schemata}/library.cpp ${mutated}/model.inc)
target_include_directories(mutated_model PRIVATE ${mutated} ${mutated}/reference/include ${CMAKE_CURRENT_SOURCE_DIR}
                           ${mutated}/reference/src ${mutated}/vectors/src ${PROJECT_SOURCE_DIR}/vectors/src
                           $<TARGET_PROPERTY:easecheck_vectors,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(mutated_model PRIVATE fmt::fmt)
# A fault must do the same in every run, so one that leaves an array traps and nothing is uninitialised.
target_compile_definitions(mutated_model PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(mutated_model PRIVATE -w -Wno-narrowing -Og -fwhole-program -fno-gnu-unique -fwrapv
                       -fsanitize=bounds-strict -fsanitize-undefined-trap-on-error -ftrivial-auto-var-init=zero)
target_link_options(mutated_model PRIVATE LINKER:--version-script=${schemata}/exports.map)
set_target_properties(mutated_model PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                      EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)

# The library takes what is not mutated from the program that loads it.
set_target_properties(test_mutants PROPERTIES ENABLE_EXPORTS ON)
target_compile_definitions(test_mutants PRIVATE MUTANT_LIST="${mutated}/mutants.txt")
add_dependencies(test_mutants mutated_model)
