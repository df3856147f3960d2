target_link_libraries(easecheck_reports PRIVATE pugixml::pugixml)
