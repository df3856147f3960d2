find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(easecheck_suites PRIVATE pugixml::pugixml ZLIB::ZLIB)
