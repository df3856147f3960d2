find_package(pugixml REQUIRED)
target_link_libraries(easecheck_reports PRIVATE pugixml::pugixml)
