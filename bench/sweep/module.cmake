target_link_libraries(benchmarks PRIVATE easecheck_native PkgConfig::easecheck_mpfr ${CMAKE_DL_LIBS})
