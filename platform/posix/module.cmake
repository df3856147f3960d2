target_link_libraries(easecheck_platform PRIVATE TBB::tbb)
if(EASECHECK_SANITIZE STREQUAL thread)
  # oneTBB is not instrumented, so its headers must not be either, nor call instrumented copies of inline functions.
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/parallel.cpp PROPERTIES COMPILE_OPTIONS
                              "-fno-sanitize=thread;-O2;-DEASECHECK_THREAD_SANITIZER")
endif()
