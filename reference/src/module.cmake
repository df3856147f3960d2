pkg_check_modules(mpfr REQUIRED IMPORTED_TARGET mpfr gmpxx)
find_library(mpfi_library mpfi REQUIRED)
target_link_libraries(easecheck_reference PRIVATE ${mpfi_library} PkgConfig::mpfr)
