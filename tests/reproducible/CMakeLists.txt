# `easecheck vectors generate` alone, so that another compiler or processor builds as little as it can.
add_executable(generate_vectors EXCLUDE_FROM_ALL)
target_link_libraries(generate_vectors PRIVATE easecheck_vectors)
easecheck_sources(generate_vectors ${CMAKE_CURRENT_SOURCE_DIR})
