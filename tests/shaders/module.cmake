if(EASECHECK_VULKAN)
  target_sources(test_shaders PRIVATE ${CMAKE_CURRENT_LIST_DIR}/devices/choice_test.cpp)
  target_link_libraries(test_shaders PRIVATE easecheck_gpu)
endif()
