target_link_libraries(easecheck_suites PRIVATE pugixml::pugixml ZLIB::ZLIB)
