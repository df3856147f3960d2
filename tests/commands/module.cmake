find_package(pugixml REQUIRED)
target_link_libraries(test_commands PRIVATE pugixml::pugixml)
