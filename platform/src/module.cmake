find_package(TBB REQUIRED)
pkg_check_modules(libmd REQUIRED IMPORTED_TARGET libmd)
target_link_libraries(easecheck_platform PRIVATE TBB::tbb PkgConfig::libmd)
