# The libraries that the installed layers link. find_package(easecheck) reads this file too.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(easecheck_md REQUIRED IMPORTED_TARGET libmd)
pkg_check_modules(easecheck_minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(easecheck_mpfr REQUIRED IMPORTED_TARGET mpfr gmpxx)

# MPFI comes with neither a CMake package nor a pkg-config file.
if(NOT TARGET easecheck_mpfi)
  find_library(EASECHECK_MPFI_LIBRARY mpfi REQUIRED)
  add_library(easecheck_mpfi UNKNOWN IMPORTED)
  set_target_properties(easecheck_mpfi PROPERTIES IMPORTED_LOCATION ${EASECHECK_MPFI_LIBRARY})
endif()
