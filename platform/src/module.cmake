target_link_libraries(easecheck_platform PRIVATE TBB::tbb PkgConfig::easecheck_md)
