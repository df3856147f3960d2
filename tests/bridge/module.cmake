target_link_libraries(test_bridge PRIVATE easecheck::gtest easecheck::rapidcheck)
