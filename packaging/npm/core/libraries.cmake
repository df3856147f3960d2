# The libraries of cmake/dependencies.cmake for WebAssembly, from the sources that `build` has unpacked. It has
# also built GMP and MPFR. The others need no configuring, and compile like our own code.
set(sources ${PROJECT_SOURCE_DIR}/build-npm/sources)
set(prefix ${PROJECT_SOURCE_DIR}/build-npm/prefix)
add_compile_options(-fwasm-exceptions)
include_directories(SYSTEM ${CMAKE_CURRENT_LIST_DIR}/include ${prefix}/include ${sources}/fast-float/include
                    ${sources}/highway)
set(EASECHECK_JSON_INCLUDE ${sources}/nlohmann-json3/include CACHE PATH "")

# wasm_library(TARGET HEADERS [GLOB...]): its folder of headers and its files, both below `sources`.
function(wasm_library target headers)
  string(MAKE_C_IDENTIFIER wasm_${target} name)
  list(TRANSFORM ARGN PREPEND ${sources}/)
  if(ARGN)
    file(GLOB_RECURSE files ${ARGN})
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF C_EXTENSIONS ON)
    target_compile_options(${name} PRIVATE -w)
    target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/configuration)
    target_include_directories(${name} SYSTEM PUBLIC ${sources}/${headers})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${sources}/${headers})
  endif()
  add_library(${target} ALIAS ${name})
endfunction()

file(CONFIGURE OUTPUT configuration/config.h CONTENT "#define HAVE_UNISTD_H 1\n")
file(CONFIGURE OUTPUT configuration/mpfi_config.h CONTENT
     "#define VERSION \"\"\n#define HAVE_MPFR_Z_SUB 1\n")

wasm_library(CLI11::CLI11 cli11/include)
wasm_library(nlohmann_json::nlohmann_json nlohmann-json3/include)
wasm_library(fmt::fmt fmtlib/include fmtlib/src/format.cc)
wasm_library(pugixml::pugixml pugixml/src pugixml/src/pugixml.cpp)
wasm_library(rapidcheck rapidcheck/include rapidcheck/src/*.cpp)
wasm_library(easecheck_mpfi mpfi/src mpfi/src/*.c)
wasm_library(PkgConfig::easecheck_md libmd/include libmd/src/sha2.c libmd/src/sha256hl.c)
wasm_library(ZLIB::ZLIB zlib zlib/adler32.c zlib/crc32.c zlib/inffast.c zlib/inflate.c zlib/inftrees.c zlib/uncompr.c
             zlib/zutil.c)
wasm_library(PkgConfig::easecheck_minizip zlib/contrib zlib/contrib/minizip/ioapi.c zlib/contrib/minizip/unzip.c)
target_link_libraries(wasm_PkgConfig__easecheck_minizip PUBLIC ZLIB::ZLIB)
target_compile_definitions(wasm_PkgConfig__easecheck_minizip PRIVATE USE_FILE32API)

add_library(PkgConfig::easecheck_mpfr INTERFACE IMPORTED)
target_link_libraries(PkgConfig::easecheck_mpfr INTERFACE ${prefix}/lib/libmpfr.a ${prefix}/lib/libgmpxx.a
                      ${prefix}/lib/libgmp.a)
