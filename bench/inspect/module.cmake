find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
target_sources(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests/inspect/effect_builder.cpp)
target_link_libraries(benchmarks PRIVATE pugixml::pugixml ZLIB::ZLIB)
